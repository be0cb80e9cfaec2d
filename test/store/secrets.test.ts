import { readFileSync } from 'node:fs'
import { zstdDecompressSync } from 'node:zlib'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { compressBody } from '../../src/main/store/bodies'
import { pageCodes, saveCode, saveSite, siteRecords } from '../../src/main/store/corpus'
import { withReader } from '../../src/main/store/reader'
import { addEntry } from '../../src/main/store/study-log'
import { CrawlWriter } from '../../src/main/store/writer'
import { addressesWithoutLogins, isSecretName, withoutLogins } from '../../src/shared/secrets'
import { scratch } from '../support/lab'

test.each([
  ['http://ana:pw@h.test/x', 'http://h.test/x'],
  ['see https://ana:p@ss@h.test/x@y now', 'see https://h.test/x@y now'],
  ['ftp://ana:pa/s#s@h.test/', 'ftp://h.test/'],
  ['http://ana@mail.test:123@h.test/@bob', 'http://h.test/@bob'],
  ['https://t0ken@h.test/', 'https://h.test/'],
])('%s loses its login', (text, safe) => expect(withoutLogins(text)).toBe(safe))

test.each([
  'http://h.test:80/@ana',
  'https://m.test/@ana',
  'http://[::1]:80/@a',
  'http://a.test/?u=http://b.test&mail=ana@c.test',
  '["http://a.test","ana@b.test"]',
  'Contact:ana@b.test',
])('%s has none', (text) => expect(withoutLogins(text)).toBe(text))

test('an address without a scheme loses its login', () => {
  expect(addressesWithoutLogins('ana:pw@h.test/x h.test:80/@ana')).toBe('h.test/x h.test:80/@ana')
})

test('a second pass finds nothing, since the store sums what it writes', async () => {
  const text = fc.array(fc.constantFrom('://', ':', '@', '/', 'a', '1', '?', ' ', '&'), { maxLength: 30, size: 'max' })
  const safe = text.map((parts) => withoutLogins(parts.join('')))
  await fc.assert(
    fc.property(safe, (once) => void expect(withoutLogins(once)).toBe(once)),
    { seed: 1, numRuns: 20_000 },
  )
})

test('columns of passwords are known in the main languages, and look-alikes are not', () => {
  const secret =
    'Passwort,pwd,Mot de passe,FTP pass,Hasło,Пароль,密码,비밀번호,API key,Şifre,Contraseña,userPassword,Senha'
  expect(secret.split(',').filter((name) => !isSecretName(name))).toEqual([])
  expect('Passport,Password protected,compass,Secretary,Pass rate,keyword'.split(',').filter(isSecretName)).toEqual([])
})

test('no secret is stored, whichever way it comes', () => {
  const file = scratch('gate.orb')
  const writer = CrawlWriter.create(file, false, 0)
  writer.addNode(0, 'http://a.test/', 0)
  const headers = {
    location: 'http://ana:hidden1@a.test/in',
    'set-cookie2': 'hidden2',
    'x-archive-orig-set-cookie': 'hidden3',
    'x-csrf-token': 'hidden4',
    etag: 'kept',
  }
  const response = writer.addResponse(0, { method: 'GET', startedAt: 0, elapsed: 1, status: 302, headers })
  writer.addLinks(response, [2], { counts: '[1]', anchors: '["http://ana:hidden5@a.test/"]' })
  const codes = { Kennwort: 'hidden6', note: 'At https://ana:hidden7@a.test', camp: 'north' }
  const site = { name: 'A', prefixes: ['a.test'], status: null, start: ['ana:hidden8@a.test'], codes }
  saveSite(writer, 'A', site)
  saveCode(writer, 'page', 'http://a.test/', 'pwd', 'hidden9')
  const event = { kind: 'code', on: 'site', name: 'Password', values: [['A', 'hidden10']] }
  addEntry(writer, 0, event as never, 'Coded.', {
    sites: [['A', site]],
    pages: [['http://a.test/', 'pwd', 'hidden11']],
  })
  writer.commit()
  writer.close()

  expect(readFileSync(file, 'latin1').match(/hidden\d+/g)).toBeNull()
  withReader(file, (reader) => {
    expect(reader.response(response)!.headers).toEqual({ location: 'http://a.test/in', etag: 'kept' })
    expect(reader.linkDetails(response).anchors).toEqual(['http://a.test/'])
    expect(pageCodes(reader)).toEqual([])
    expect(siteRecords(reader)).toEqual([
      { ...site, start: ['a.test'], codes: { note: 'At https://a.test', camp: 'north' } },
    ])
  })
})

test('a stored page keeps its text, but no token of a form and no password of a link', () => {
  const page = (a: string, b: string, c: string) => `<meta name="csrf-token" content="${a}"><form>
    <input value='${b}' type=hidden name=authenticity_token><input name=lang value=fr></form>
    <a href="http://ana:${c}@a.test/">Write postgresql://user:secret@localhost, café</a>`
  const stored = zstdDecompressSync(compressBody(Buffer.from(page('abc', 'de', 'f@g'))))
  expect(String(stored)).toBe(page('xxx', 'xx', 'xxx'))
})

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { Session } from '../../src/main/fetch/session'
import { readCookiesFile } from '../../src/main/fetch/session-file'

function read(content: string | Buffer, warn?) {
  const folder = mkdtempSync(join(tmpdir(), 'orbweaver-cookies-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  writeFileSync(join(folder, 'cookies.txt'), content)
  return readCookiesFile(join(folder, 'cookies.txt'), warn)
}

const FILE = [
  '# Netscape HTTP Cookie File',
  '.Club.org\tTRUE\t/\tFALSE\t0\twide\ta b',
  '#HttpOnly_club.org\tFALSE\t/inner\tTRUE\t4102444800\tnarrow\t2',
  'club.org\tFALSE\t/\tFALSE\t1000\told\t3',
  '',
  'intranet\tFALSE\t/\tFALSE\t\tempty\t',
].join('\n')

test('cookies.txt keeps each cookie to its hosts, folder, scheme and time', async () => {
  const session = new Session(new Map(), await read(FILE))
  const urls = [
    'https://club.org/inner/a',
    'http://club.org/inner',
    'https://www.club.org/inner',
    'http://intranet/',
    'http://myclub.org/',
  ]
  expect(urls.map((url) => session.cookiesFor(url))).toEqual([
    'narrow=2; wide=a b',
    'wide=a b',
    'wide=a b',
    'empty=',
    '',
  ])
  expect(urls.map((url) => session.isSignedIn(url))).toEqual([true, true, true, true, false])
})

test('a site can renew a given cookie, and its own cookies are no sign-in', async () => {
  const session = new Session(new Map(), await read(FILE))
  session.keep('http://club.org/', 'wide=new; Domain=club.org')
  session.keep('http://other.org/', 'visit=1')
  expect(session.cookiesFor('http://club.org/')).toBe('wide=new')
  expect(session.isSignedIn('http://other.org/')).toBe(false)
})

test('a file that went through an editor gives the same cookies', async () => {
  const edited = Buffer.from(`\ufeff${FILE.replaceAll('\t', '    ').replaceAll('\n', ' \r\n')}`, 'utf16le')
  expect(await read(edited)).toEqual(await read(FILE))
})

test('odd paths are read, and a line that is no cookie costs only itself', async () => {
  const warnings: string[] = []
  const odd = 'a.org\tFALSE\t/two words\tFALSE\t0\tx\t1\nhush\na.org\tFALSE\t\tTRUE\t0\ty\tTRUE 2'
  const cookies = await read(odd, (text) => warnings.push(text))
  expect(cookies).toMatchObject([
    { path: '/two words', name: 'x' },
    { path: '/', secure: true, name: 'y', value: 'TRUE 2' },
  ])
  expect(warnings).toEqual([expect.stringMatching(/^(?!.*hush).*line 2.*1 such line/)])
})

test.each([
  ['[{"name":"sid","value":"hush"}]', /is JSON/],
  ['# comment\nsid=hush', /^(?!.*hush).*line 2/],
  ['a.org\tFALSE\t/\tFALSE\t1000\tsid\thush', /has expired/],
  ['# nothing', /holds no cookies/],
])('%j is refused with its cause', (content, message) => expect(read(content)).rejects.toThrow(message))

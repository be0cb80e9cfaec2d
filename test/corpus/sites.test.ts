import { expect, test } from 'vitest'
import { toPrefix } from '../../src/main/corpus/prefixes'
import { Sites } from '../../src/main/corpus/sites'

const define = (sites: Record<string, string>) =>
  new Sites(Object.entries(sites).map(([name, text]) => ({ name, prefixes: text.split(' ').map((p) => toPrefix(p)!) })))

test.each([
  ['HTTPS://WWW.Host.example:8443/Mira/', 'host.example/Mira'],
  ['*.host.example/*', 'host.example'],
  ['host.example/%7emira#top', 'host.example/~mira'],
  ['host.example/?user=mira', 'host.example/?user=mira'],
  ['bücher.example', 'xn--bcher-kva.example'],
  ['ftp://host.example/', null],
  ['two words', null],
])('%s is the prefix %s', (text, prefix) => expect(toPrefix(text)).toBe(prefix))

test.each([
  ['http://host.example/mira', 'Mira'],
  ['https://www.host.example:81/mira/2004/', 'Mira'],
  ['http://host.example/mira?page=2', 'Mira'],
  ['http://host.example/mira&co', 'host.example'],
  ['http://host.example/miranda', 'host.example'],
  ['http://host.example/mira/guests/1', 'Guests'],
  ['http://old.host.example/mira', 'host.example'],
  ['http://photos.mira.example/', 'Mira'],
  ['http://shop.mira.example/', 'Shop'],
  ['http://admira.example/', 'admira.example'],
  ['http://host.example/blog?user=7&page=2', 'Seven'],
  ['http://host.example/blog?user=71', 'host.example'],
])('%s belongs to %s', (url, name) => {
  const sites = define({
    Mira: 'host.example/mira mira.example',
    Guests: 'host.example/mira/guests',
    Shop: 'shop.mira.example',
    Seven: 'host.example/blog?user=7',
  })
  expect(sites.nameOf(url)).toBe(name)
})

test('a site that is named after its platform does not swallow it', () => {
  const sites = define({ 'host.example': 'host.example/mira' })
  expect(sites.nameOf('http://host.example/mira/')).toBe('host.example')
  expect(sites.get(sites.of('http://host.example/'))).toMatchObject({
    name: 'host.example (rest)',
    prefixes: ['host.example'],
  })
})

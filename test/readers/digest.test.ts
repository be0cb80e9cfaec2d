import { describe, expect, test } from 'vitest'
import { digest, type DigestRequest } from '../../src/main/crawl/digest'
import { MAX_FORM_REQUESTS } from '../../src/main/readers/limits'
import { unwrap } from '../../src/main/graph/wrappers'

async function read(source: string | Buffer, { headers, ...request }: Partial<DigestRequest> = {}) {
  const given = { url: 'http://a.test/page', body: Buffer.from(source), ...request }
  const page = (await digest({ ...given, headers: { 'content-type': 'text/html', ...headers } }))!
  return { ...page, paths: page.urls.map((url) => url.replace('http://a.test', '')) }
}

describe('links', () => {
  test('every distinct anchor and rel value is kept', async () => {
    const page = await read(
      '<a href=/1></a><a href=/2 rel=Me>A</a><a href=/2#x rel="ugc me">B</a><a href=/2>A</a><a href=/2> B</a>',
    )
    expect(page).toMatchObject({
      anchors: '["","A"]',
      moreAnchors: '{"1":["B"]}',
      rels: '{"1":"me ugc"}',
      counts: '[1,4]',
    })
  })

  test('malformed links are kept apart from other schemes, without a password', async () => {
    const hrefs = [
      'htp://me:pw@b.test',
      'http://[x',
      'http://[x',
      'www.b.test:80',
      'mailto:a@b.test',
      'ftp://b.test',
      'ssh://b.test',
    ]
    const page = await read(hrefs.map((href) => `<a href="${href}">B</a>`).join(''))
    expect(JSON.parse(page.malformed!)).toEqual([
      ['htp://b.test', 'B', 1],
      ['http://[x', 'B', 2],
      ['www.b.test:80', 'B', 1],
    ])
  })

  test.each([
    ['<img src=/a.png srcset="/a.png 1x,/w_2,h_2/b.png 2x">', ['/a.png', '/w_2,h_2/b.png']],
    ['<video poster=/p.jpg><source src=/v.mp4></video>', ['/p.jpg', '/v.mp4']],
    [
      '<img src="data:," data-src=/l.png data-srcset="/m.png 9w"><img data-src="{{ a.url }}" data-original=7>',
      ['/l.png', '/m.png'],
    ],
    ['<iframe src=about:blank data-src=/f></iframe>', ['/f']],
    ['<a href="/cdn-cgi/l/email-protection#0a1b">mail</a>', []],
    ['<template shadowrootmode=open><template><a href=/no></a></template><a href=/in></a></template>', ['/in']],
  ])('%s', async (source, paths) => expect((await read(source)).paths).toEqual(paths))

  test.each([
    '</s.css>; rel=preload, </c,1>; rel="alternate Canonical"',
    '</x>; title="rel=canonical"; rel=next\nbroken canonical\n</c,1>; rel=canonical',
  ])('the header Link: %s', async (link) =>
    expect((await read('', { headers: { link } })).canonical).toBe('http://a.test/c,1'),
  )

  test.each([
    ['https://www.google.co.uk/url?sa=t&q=&url=https%3A%2F%2Fb.test%2F%3Fa%3D1', 'https://b.test/?a=1'],
    ['https://eur01.safelinks.protection.outlook.com/?url=http%3A%2F%2Fb.test&data=1', 'http://b.test/'],
    ['https://href.li/?http://b.test/x?y', 'http://b.test/x?y'],
    ['https://l.facebook.com/l.php?u=javascript:1', null],
    ['https://www.google.com/search?q=http://b.test/', null],
    ['https://a.test/url?q=http://b.test/', null],
  ])('%s wraps %s', (address, target) => expect(unwrap(address)).toBe(target))
})

describe('a rendered page', () => {
  const links = (...hrefs: string[]) => hrefs.map((href) => `<a href="${href}">x</a>`).join('')

  test('has routes, which a served one has not', async () => {
    const source = links('#/a b', '#!/c?d=1', '#/', '#top', '/other#/e', 'f')
    const url = 'http://a.test/app/#/here/now'
    expect((await read('', { url, rendered: source })).paths).toEqual([
      '/app/#/a%20b',
      '/app/#!/c?d=1',
      '/app/',
      '/other#/e',
      '/app/f',
    ])
    expect((await read(source)).paths).toEqual(['/other', '/f'])
  })

  test('has no route for a heading', async () => {
    const rendered = links('#/a?id=use', '#/b?id=more')
    expect((await read('', { rendered: `<h2 id="use"></h2>${rendered}` })).paths).toEqual(['/page#/a', '/page#/b'])
    expect((await read('', { rendered })).paths).toEqual(['/page#/a?id=use', '/page#/b?id=more'])
  })

  test('does not show what stands in noscript', async () => {
    const rendered = `<noscript><meta http-equiv=refresh content="0;/old">${links('/plain')}</noscript>${links('/new')}`
    expect(await read('<script src=a></script>', { rendered })).toMatchObject({ paths: ['/new'], needs: null })
  })
})

describe('forms', () => {
  const filled = async (source: string | Buffer, formText = 'orb web') => (await read(source, { formText })).paths

  test.each([
    [
      '<input name=town value=Iași><input name=q><input type=hidden name=v value="a&b">',
      ['town=Ia%C8%99i&q=orb+web&v=a%26b'],
    ],
    ['<select name=s><option disabled>Pick<option> a  b <option value=2>c</select>', ['s=a+b', 's=2']],
    [
      '<input type=radio name=r value=1><input type=checkbox name=c><input type=radio name=r value=2>',
      ['r=1', 'r=2', 'r=1&c=on', 'r=2&c=on'],
    ],
    [
      '<input name=a disabled><input type=file name=f><button name=go value=1></button><input type=submit name=no>',
      ['go=1'],
    ],
  ])('%s', async (fields, queries) =>
    expect(await filled(`<form action="/find?old#x">${fields}</form><input name=outside>`)).toEqual(
      queries.map((query) => `/find?${query}`),
    ),
  )

  test('only a GET form without a password is counted, and it is sent only when asked', async () => {
    const source =
      '<form method=POST><input name=a></form><form><input name=b><input type=password></form><form><input name=c></form>'
    expect(await read(source)).toMatchObject({ forms: 1, paths: [] })
    expect(await filled(source)).toEqual(['/page?c=orb+web'])
  })

  test('it is sent in the page’s encoding', async () =>
    expect(await filled('<meta charset=iso-8859-2><form><input name=q>', 'ă')).toEqual(['/page?q=%E3']))

  test('past the limit every choice is still tried, and the page says so', async () => {
    const options = Array.from({ length: 50 }, (_, i) => `<option>${i}`).join('')
    const { paths, notice } = await read(
      `<form>${[...'abc'].map((name) => `<select name=${name}>${options}</select>`)}`,
      { formText: '' },
    )
    expect([paths.length, notice]).toEqual([MAX_FORM_REQUESTS, expect.stringContaining('combinations')])
    expect(paths).toContain('/page?a=0&b=0&c=49')
  })
})

const SCRIPT = '<script src=/main.js></script>'
const MENU = `<nav>${'<a href=/about>All about our society</a>'.repeat(30)}</nav>`
const PROSE = `<p>${'Spiders spin at dawn. '.repeat(20)}`
const SIGN_IN = '<form method=post><input name=user><input type=password name=key></form>'

test.each([
  ['scripts', `<noscript>Scripts are off.</noscript><div class=a id="root"></div>${SCRIPT}`],
  ['scripts', `${MENU}<h1>Society</h1><app-root>Loading…</app-root>${SCRIPT}`],
  ['scripts', `<title>Maps</title><script>location = '/maps'</script>`],
  ['scripts', `<h1>Members</h1><ul id=list></ul>${SCRIPT}`],
  ['scripts', `<p>This site does not work properly without JavaScript enabled.${SCRIPT}`],
  [null, `<h1>Hello</h1>${SCRIPT}`],
  [null, `<img src=/photo.jpg>${SCRIPT}`],
  [null, `${PROSE}<div id=app></div>${SCRIPT}`],
  [null, '<div id=app></div><script type="application/ld+json">{}</script>'],
  [null, `<noscript>Enable JavaScript</noscript><a href=/new>Moved</a>${SCRIPT}`],
  ['login', SIGN_IN],
  ['login', `<title>Log in</title>${PROSE}${SIGN_IN}`],
  ['login', '<title>Sign in</title><form method=post><input name=mail></form>'],
  [null, `${PROSE}${SIGN_IN}`],
  [null, `<header>${SIGN_IN}</header><h1>News</h1>`],
  [null, `<title>Join</title>${SIGN_IN}<input type=password>`],
])('needs %s: %#', async (needs, source) => expect((await read(source)).needs).toBe(needs))

import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { documentOf, prose } from './read'

const MENU = '<nav><a href=/>Start</a> <a href=/shop>Shop</a></nav>'
const entries = (count: number, entry: (i: number) => string) =>
  Array.from({ length: count }, (_, i) => entry(i)).join('')
const FORUM = 'http://a.test/viewtopic.php?t=7'

test.each<[string, string, string[], string[], string?]>([
  [
    'an article without what stands round it',
    `${MENU}<div class="sidebar">${prose('side', 1)}</div><article><h1>Webs</h1>${prose('own', 4)}<div class="share-bar">Pass it on</div></article><footer>Imprint</footer>`,
    ['Webs', 'own0', 'own3'],
    ['Shop', 'side0', 'Pass it on', 'Imprint'],
  ],
  [
    'a line under a long consent notice',
    `<p>Closed today.</p><div id="consent-box">${prose('notice', 9)}</div>`,
    ['Closed today'],
    ['notice0'],
  ],
  [
    'a wrapper whose name speaks of a sidebar',
    `<div class="layout-sidebar"><div>${prose('own', 5)}</div></div><div class="sidebar">Links</div>`,
    ['own0', 'own4'],
    ['Links'],
  ],
  ['a header that is never closed', `<header><a href=/>Start</a><div>${prose('own', 6)}</div>`, ['own0', 'own5'], []],
  [
    'a layout table without any names',
    `<table><tr><td>${entries(8, (i) => `<a href=/${i}>Section ${i}</a><br>`)}<td>${prose('own', 6)}<td><a href=http://b.test/>A friend</a></table>`,
    ['own0', 'own5'],
    ['Section 3', 'A friend'],
  ],
  [
    'folded answers, but not a copy for small screens',
    `<main><h1>Help</h1>${prose('own', 3)}<div hidden>${prose('fold', 2)}</div><div style="display:none">${prose('own', 3)}</div></main>`,
    ['own2', 'fold1'],
    [],
  ],
  [
    'the entries of a list, without their buttons',
    `${MENU}<main><h1>Seeds</h1>${entries(6, (i) => `<div><h3><a href=/${i}>Bean number ${i}</a></h3><p>Add to basket</p></div>`)}</main>`,
    ['Bean number 0', 'Bean number 5'],
    ['Add to basket', 'Shop'],
  ],
  [
    'every post of a thread, without signatures',
    `${MENU}<h1>Silk</h1>${entries(3, (i) => `<div class="comment">${prose(`post${i}-`, 2)}<div class="signature">Sent from my loom</div></div>`)}`,
    ['post0-0', 'post2-1'],
    ['my loom'],
    FORUM,
  ],
  [
    'a manual’s sections on cookies, menus and comments',
    `<main>${prose('own', 9)}${['Cookie objects', 'Menus', 'Comments'].map((title) => `<section id="${title.toLowerCase().replace(' ', '-')}"><h2>${title}<a href="#x">¶</a></h2><p>About ${title}.</p></section>`).join('')}</main>`,
    ['About Cookie objects', 'About Menus', 'About Comments'],
    ['¶'],
  ],
  [
    'a chapter’s table of contents',
    `<h1>Part two</h1>${prose('own', 5)}<div class="toc">${entries(9, (i) => `<p><a href=/${i}>The section that has number ${i}</a>`)}</div>`,
    ['own0', 'number 8'],
    [],
  ],
  ['text after a stray CDATA mark', `<![CDATA[<div></div>${prose('own', 2)}`, ['own1'], []],
  [
    'words without their ruby',
    '<p><ruby>蜘蛛<rp>(</rp><rt>くも</rt><rp>)</rp></ruby>の<ruby>巣<rt>す</ruby>です',
    ['蜘蛛の巣です'],
    ['くも'],
  ],
])('main text: %s', (_, html, kept, left, url) => {
  const { mainText } = documentOf(html, url)
  expect(kept.filter((part) => mainText.split(part).length !== 2)).toEqual([])
  expect(left.filter((part) => mainText.includes(part))).toEqual([])
})

test('passages are whole paragraphs, each with its kind and role', () => {
  const html = `<nav>Start</nav><h1>Orb<b>s</b></h1><p>They <a href=/a>spin</a>, <img alt=Web> and<br>wait.<br><br>Then
    they eat what has flown into the web in the night.<ul><li>One<li>Two</ul><pre>a\n  <a href=/b>b</a></pre><div id=comments><p>Nice</div>`
  expect(documentOf(html).passages.map(({ role, kind, text }) => `${role} ${kind} ${text}`)).toEqual([
    'template paragraph Start',
    'main heading Orbs',
    'main paragraph They spin, and wait.',
    'template paragraph Web',
    'main paragraph Then they eat what has flown into the web in the night.',
    'main item One',
    'main item Two',
    'main code a\n  b',
    'comment paragraph Nice',
  ])
})

test('in any markup, a passage is its runs, and no indexed letter is outside the passages', async () => {
  const tags = 'p div li td pre h1 nav main b svg button footer'.split(' ').flatMap((tag) => [`<${tag}>`, `</${tag}>`])
  const part = fc.constantFrom(
    ...tags,
    '<a href=/x>',
    '</a>',
    '<br>',
    '<img alt=i>',
    ' ',
    '\n',
    '&nbsp;',
    'x',
    'y z ',
    '<div class=comment>',
  )
  const letters = (texts: string[]) => [...texts.join('').replace(/\s/g, '')].sort().join('')
  await fc.assert(
    fc.property(fc.array(part, { maxLength: 40, size: 'max' }), (parts) => {
      const document = documentOf(parts.join(''))
      const texts = document.passages.map(({ text }) => text)
      expect(
        texts.map((_, i) =>
          document
            .runsOf(i)
            .map(({ text }) => text)
            .join(''),
        ),
      ).toEqual(texts)
      expect(letters(texts)).toBe(letters(document.blocks))
      expect(document.links.every(({ context }) => context !== null)).toBe(true)
    }),
    { seed: 20, numRuns: 2000 },
  )
})

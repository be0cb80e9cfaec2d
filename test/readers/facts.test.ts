import { expect, test } from 'vitest'
import { documentOf, prose } from './read'

const data = (value: unknown) => `<script type="application/ld+json">${JSON.stringify(value)}</script>`
const shown = (line: string, lang = 'en') => `<html lang=${lang}><h1>Webs</h1><p>${line}</p>${prose('a', 3)}`
const NONE = { published: null, modified: null, author: null }

test.each([
  [
    'a graph whose author is another item',
    data({
      '@graph': [
        { '@type': 'Person', '@id': '#d', name: 'Web Desk' },
        { '@type': ['BlogPosting'], datePublished: '2019-07-04T23:30:00-05:00', author: { '@id': '#d' } },
      ],
    }),
    { published: '2019-07-04', author: 'Web Desk' },
  ],
  [
    'JSON that is not valid',
    '<script type="application/ld+json">{"headline":"A "web"","dateModified":"2019-07-05"}</script>',
    { modified: '2019-07-05' },
  ],
  [
    'META',
    '<meta property="article:published_time" content="2019-07-04"><meta name=author content="Web Desk">',
    { published: '2019-07-04', author: 'Web Desk' },
  ],
  ['microdata', '<span itemprop="datePublished" content="2019-07-04"></span>', { published: '2019-07-04' }],
  ['a time element', shown('<time datetime="2019-07-04T10:00">Thursday</time>'), { published: '2019-07-04' }],
  [
    'a byline',
    shown('By Web Desk | July 4th, 2019 | Updated 5 Jul 2019'),
    { published: '2019-07-04', modified: '2019-07-05', author: 'Web Desk' },
  ],
  ['a marked author', shown('Von <span class="author-name">Redaktion</span>'), { author: 'Redaktion' }],
  ['a date in a sentence', shown('The survey of the webs began on 4 July 2019 in the rain.'), {}],
  ['a comment’s date', `${shown('')}<div class=comment><time datetime="2019-07-04">4 July 2019</time></div>`, {}],
  [
    'a list of dated entries',
    [4, 5, 6, 7].map((day) => `<li><a href=/${day}>Webs</a> <time>${day} July 2019</time>`).join(''),
    {},
  ],
  [
    'a day that there is not',
    '<meta name=date content="2019-02-30"><meta name=last-modified content="1970-01-01">',
    {},
  ],
])('facts from %s', (_, html, facts) => expect(documentOf(html).facts).toMatchObject({ ...NONE, ...facts }))

test.each([
  ['de', 'Veröffentlicht am 4. März 2019'],
  ['de', '04.03.2019'],
  ['fr', 'Publié le 4 mars 2019 à 10h'],
  ['es', '4 de marzo de 2019'],
  ['pt', '4 de março de 2019'],
  ['pl', '4 marca 2019'],
  ['ru', '4 марта 2019 г.'],
  ['ar', '4 مارس 2019'],
  ['ar', '٤ مارس ٢٠١٩'],
  ['ja', '2019年3月4日'],
  ['ko', '입력 2019. 3. 4.'],
  ['en-GB', '04/03/2019'],
  ['en-US', '03/04/2019'],
])('a date in %s: %s', (lang, line) => {
  expect(documentOf(`<html lang=${lang}><h1>Webs</h1><p>${line}</p>`).facts.published).toBe('2019-03-04')
})

test('the address gives a date that the page does not', () => {
  const published = (path: string) => documentOf(prose('a', 2), `http://a.test${path}`).facts.published
  expect(['/2019/03/04/webs', '/news/2019-03-04-webs', '/2019/03/04/', '/item/20190399-x'].map(published)).toEqual([
    '2019-03-04',
    '2019-03-04',
    null,
    null,
  ])
})

test('the language is that of the main text, and not of the menus', () => {
  const text =
    '<p>Die Spinne baut in jeder Nacht ein neues Netz, und sie frisst die alten Fäden, bevor sie mit dem Rahmen beginnt.</p>'
  expect(documentOf(`<html lang=en><nav>${prose('a', 9)}</nav>${text.repeat(2)}`).facts.language).toBe('de')
})

import { expect, test } from 'vitest'
import { isoDate } from '../../src/main/reports/catalogue/dates'
import { drawKeywords } from '../../src/main/reports/catalogue/keywords'
import { cli, crawled, site } from '../support/lab'
import { anchors, doc, respond } from '../support/server'

test('the catalogue has what each page says about itself', async () => {
  const head = `<meta name="Description" content="About  webs"><meta name="keywords" content="silk, orb webs;silk,">
    <meta name="author" content="The editor"><meta http-equiv="Owner" content="The society">
    <meta name="date" content="1999-01-01">`
  const headers = { 'content-type': 'text/html', 'last-modified': 'Tue, 15 Nov 1994 12:45:26 GMT' }
  const web = await site({
    '/': respond(
      200,
      headers,
      doc('Spiders', `<html lang=en-GB>${head}<p>A spider doesn't eat its web.</p>${anchors('/hidden')}`),
    ),
    '/hidden': doc('Hidden', '<meta name=robots content=noindex><meta name=DC.date content=2001-02-03>Secret words'),
  })
  const { file } = await crawled(web.url())
  const [home, hidden] = JSON.parse((await cli('catalogue', file, '--json')).stdout)
  expect(home).toEqual({
    url: web.url(),
    title: 'Spiders',
    format: 'text/html',
    language: 'en',
    published: '1999-01-01',
    captured: expect.stringMatching(/^\d{4}-.*Z$/),
    modified: '1994-11-15T12:45:26Z',
    noindex: false,
    description: 'About webs',
    keywords: ['silk', 'orb webs'],
    author: 'The editor',
    owner: 'The society',
    words: 7,
    textKeywords: ['spider', 'eat', 'web'],
  })
  expect(hidden).toMatchObject({ noindex: true, textKeywords: [], published: '2001-02-03' })
  expect((await cli('catalogue', file)).stdout).toMatch(/Owner +The society/)
})

test('keywords go by frequency and position, and menus count for little', () => {
  const main = (text: string, kind = 'paragraph') => ({ role: 'main', kind, text })
  const passages = [
    { role: 'template', kind: 'item', text: 'Contact Contact Contact' },
    main('The early one.'),
    main('Heading', 'heading'),
    main('Repeated, repeats and repeat, in 1999.'),
    main('Late.'),
  ]
  const drawn = (title: string, language: string, some = []) =>
    drawKeywords({ title, passages: some, facts: { language } })
  expect(drawn('Title', 'en', passages)).toEqual(['title', 'heading', 'repeat', 'early', 'late'])
  expect(drawn('Directive, directly, directive', 'en')).toEqual(['directive'])
  expect(drawn('我们的河流和他们的森林，因为这是一个问题', 'zh')).toEqual(['河流', '森林', '问题'])
  expect(drawn('في هذه المدينة التي كانت على النهر', 'ar')).toEqual(['المدينة', 'النهر'])
  expect(drawn('부산에서 부산을 부산을 부산', 'ko')).toEqual(['부산'])
})

test.each([
  ['Sunday, 06-Nov-94 08:49:37 GMT', '1994-11-06T08:49:37Z'],
  ['Sun Nov  6 08:49:37 1994', '1994-11-06T08:49:37Z'],
  ['2020-05-06T10:00:00.5+02:00', '2020-05-06T08:00:00Z'],
  ['2020-05-06 10:00', '2020-05-06T10:00:00Z'],
  ['March 3, 2001', '2001-03-03T00:00:00Z'],
  ['Thu, 01 Jan 1970 00:00:00 GMT', null],
  ['2020-13-45', null],
  ['version 2', null],
])('the date %s reads as %s', (written, date) => {
  expect(isoDate(written)).toBe(date)
})

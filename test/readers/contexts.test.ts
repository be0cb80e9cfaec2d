import { expect, test } from 'vitest'
import { isShareAddress } from '../../src/main/web/buttons'
import { documentOf, prose } from './read'

const a = (href: string, text = 'this page', more = '') => `<a href="${href}" ${more}>${text}</a>`
const said = (link: string) => `<p>The counts were first published on ${link}, with a photograph of each web.</p>`
const page = ({ text = '', after = '' }) =>
  `<article><h1>Webs</h1>${prose('a', 3)}${text}${prose('b', 2)}</article>${after}`
const B = 'http://b.test/'

test.each([
  ['text', 'in a sentence', { text: said(a(B)) }],
  ['text', 'to an account, in a sentence', { text: said(a('https://www.instagram.com/webs.example/')) }],
  ['text', 'to an app, in a sentence', { text: said(a('https://play.google.com/store/apps/details?id=webs')) }],
  ['text', 'in the text and in the footer', { text: said(a(B)), after: `<footer>${a(B)}</footer>` }],
  ['text', 'in a sentence that names a maker', { text: `<p>The loom was designed by ${a(B, 'a weaver')}.</p>` }],
  ['template', 'in a blogroll', { after: `<ul class="blogroll"><li>${a(B)}</ul>` }],
  ['template', 'on a banner in the text', { text: `<div>${a(B, '<img src=/b.png alt=Offer>')}</div>` }],
  ['template', 'in a comment and in a menu', { after: `<div class=comment>${said(a(B))}</div><nav>${a(B)}</nav>` }],
  [
    'template',
    'to an account, in a blogroll',
    { after: `<aside><li>${a('https://x.com/webs_example', 'Web Watch')}</aside>` },
  ],
  [
    'comment',
    'on a reader’s name',
    { after: `<ol class=comment-list><li><footer class=meta>${a(B, 'A reader')}</footer></ol>` },
  ],
  [
    'button',
    'to the way there',
    { after: `<footer>${a('https://www.google.com/maps/place/Mill', '1 Mill Lane')}</footer>` },
  ],
  ['comment', 'under the text', { after: `<section id="comments"><div>${said(a(B))}</div></section>` }],
  ['comment', 'marked as a reader’s', { after: `<div>${said(a(B, 'mine', 'rel="ugc nofollow"'))}</div>` }],
  ['advert', 'marked as paid', { text: said(a(B, 'boots', 'rel="noopener sponsored"')) }],
  ['advert', 'into a network', { text: said(a('https://ad.doubleclick.net/ddm/clk/1')) }],
  ['advert', 'with a partner’s number', { text: said(a('https://www.booking.com/hotel/mill.html?aid=12')) }],
  ['button', 'to translate the page', { text: said(a('https://translate.google.com/translate?tl=es')) }],
  ['advert', 'in a slot for adverts', { after: `<div class="ad-slot">${a(B)}</div>` }],
  ['button', 'to share on an unknown service', { text: said(a('http://chirp.test/share?url=http%3A%2F%2Fa.test%2F')) }],
  ['button', 'as an icon', { text: `<p>${a('https://x.com/webs_example', '<svg></svg>')}</p>` }],
  [
    'button',
    'that asks to follow',
    { text: `<p>If you liked this, follow us on ${a('https://www.facebook.com/webs.example', 'Facebook')}.</p>` },
  ],
  [
    'button',
    'to follow on an unknown service',
    { after: `<ul class="social-links"><li>${a('http://chirp.test/webs')}</ul>` },
  ],
  ['button', 'to sign in', { text: said(a('https://id.test/oauth/authorize?client_id=7')) }],
  [
    'button',
    'on an app’s badge',
    { after: `<footer>${a('https://apps.apple.com/us/app/webs/id1', '<img src=/a.png>')}</footer>` },
  ],
  ['button', 'to the site’s software', { after: `<footer>Propulsé par ${a(B, 'Loom')}</footer>` }],
])('%s: a link %s', (context, _, parts) => {
  expect(
    documentOf(page(parts))
      .links.filter(({ kind }) => kind === 'link')
      .map((link) => link.context),
  ).toEqual([context])
})

test('on a page of nothing but links, all are in the text', () => {
  const contexts = (html: string) => documentOf(html).links.map(({ context }) => context)
  expect(contexts(`<h1>Friends</h1><nav>${a(B)}${a('/c')}</nav>`)).toEqual(['text', 'text'])
  expect(contexts(`<nav>${a('/c')}</nav><ul><li>${a(B)}</ul>`)).toEqual(['template', 'text'])
})

test('only a link has a context', () =>
  expect(documentOf(`${a('/f')}<iframe src=/f></iframe><img src=/i>`).links.map(({ context }) => context)).toEqual([
    null,
    null,
  ]))

test.each([
  ['https://www.linkedin.com/shareArticle?mini=true', true],
  ['http://a.test/post/?share=twitter', true],
  ['https://www.facebook.com/shareholders.example', false],
  ['https://www.facebook.com/share/p/1abc/', false],
  ['http://a.test/share/doc/index.html', false],
  ['https://web.archive.org/save?x=1', false],
])('%s is a share button’s address: %s', (url, is) => expect(isShareAddress(url)).toBe(is))

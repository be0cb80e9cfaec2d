import { describe, expect, test } from 'vitest'
import { toPrefix } from '../../src/main/corpus/prefixes'
import { Sites } from '../../src/main/corpus/sites'
import { normaliseUrl } from '../../src/main/graph/url'
import { isShortLink, originalOf, unwrap } from '../../src/main/graph/wrappers'

const define = (sites: Record<string, string>, options = {}) =>
  new Sites(
    Object.entries(sites).map(([name, text]) => ({ name, prefixes: text.split(' ').map((p) => toPrefix(p)!) })),
    options,
  )
const namesIn = (sites: Sites, places: string) => [
  ...new Set(places.split(' ').map((place) => sites.nameOf(normaliseUrl(`https://${place}`)!))),
]

describe('accounts', () => {
  test.each([
    ['x.com/mira', 'twitter.com/Mira mobile.twitter.com/mira/status/1 twitter.com/#!/mira x.com/@mira?lang=ro'],
    [
      'x.com',
      'twitter.com x.com/intent/tweet?text=a twitter.com/hashtag/weir help.twitter.com/rules x.com/i/web/status/1',
    ],
    [
      'facebook.com/mira.pop',
      'ro-ro.facebook.com/Mira.Pop/ fb.com/mira.pop facebook.com/pg/mira.pop/about facebook.com/home.php#!/mira.pop',
    ],
    [
      'facebook.com/1234567890',
      'facebook.com/profile.php?id=1234567890 facebook.com/pages/Weir/1234567890?ref=a facebook.com/Weir-1234567890/',
    ],
    ['facebook.com/groups/weir', 'm.facebook.com/groups/weir/posts/3'],
    [
      'facebook.com',
      'facebook.com/sharer.php?u=a facebook.com/events/12 facebook.com/groups/ developers.facebook.com/docs',
    ],
    ['instagram.com/mira', 'instagram.com/mira/p/Ab instagram.com/stories/mira/1'],
    ['youtube.com/mira', 'youtube.com/user/Mira m.youtube.com/c/mira/videos youtube.de/mira'],
    ['youtube.com/channel/UCaB', 'youtube.com/channel/UCaB/videos'],
    ['youtube.com', 'youtube.com/watch?v=a youtube.com/embed/a youtube.com/shorts/a'],
    ['linkedin.com/company/weir', 'fr.linkedin.com/company/Weir/about'],
    ['reddit.com/r/rivers', 'old.reddit.com/r/Rivers/comments/1'],
    ['bsky.app/profile/mira.bsky.social', 'bsky.app/profile/mira.bsky.social/post/1'],
    ['toots.example/@mira', 'toots.example/@Mira/12 mastodon.social/@mira@toots.example/12'],
    ['medium.com/@mira', 'medium.com/@mira/weirs-1a mira.medium.com/weirs-1a medium.com/%40mira'],
    ['mira.substack.com', 'mira.substack.com/p/weirs open.substack.com/pub/mira/p/weirs'],
    ['t.me/weir', 't.me/s/weir telegram.me/Weir/12'],
    ['tiktok.com/@mira', 'www.tiktok.com/@mira/video/1'],
    ['mira.blogspot.com', 'mira.blogspot.co.uk www.mira.blogspot.com.br/2012/ mira.blogspot.com'],
    ['mira.wordpress.com', 'mira.wordpress.com mira.files.wordpress.com/a.png'],
    ['wordpress.com', 'wordpress.com/themes fr.wordpress.com'],
    ['mira.tumblr.com', 'mira.tumblr.com/post/1 www.tumblr.com/mira/1'],
    ['sites.google.com/view/weir', 'sites.google.com/view/weir/home'],
    ['google.com/maps', 'google.com/maps/@45,25 maps.google.fr/?q=weir'],
    ['docs.google.com', 'docs.google.com/document/d/1'],
    ['google.com', 'google.com/about support.google.com/a www.google.co.uk'],
    ['unpkg.com', 'unpkg.com/@scope/package'],
    ['notx.com', 'notx.com/mira'],
    [
      'weir.example',
      'web.archive.org/web/2009/http://weir.example/ weir-example.cdn.ampproject.org/c/s/weir.example/a',
    ],
  ])('%s', (name, places) => expect(namesIn(new Sites(), places)).toEqual([name]))

  test('a prefix wins, in every spelling', () => {
    const sites = define({
      Mira: 'twitter.com/#!/Mira mira.blogspot.fr',
      Facebook: 'facebook.com',
      Weir: 'fb.com/weir',
    })
    expect(namesIn(sites, 'x.com/MIRA/status/1 mobile.twitter.com/mira mira.blogspot.com')).toEqual(['Mira'])
    expect(namesIn(sites, 'facebook.com/ana fb.com/ion m.facebook.com/')).toEqual(['Facebook'])
    expect(namesIn(sites, 'facebook.com/Weir m.facebook.com/weir/posts')).toEqual(['Weir'])
    expect(namesIn(sites, 'x.com/miranda')).toEqual(['x.com/miranda'])
  })

  test('two names of one platform can be kept apart', () => {
    const sites = define({ Old: 'twitter.com', New: 'x.com', French: 'blogspot.fr' })
    expect(namesIn(sites, 'twitter.com/a x.com/a a.blogspot.fr a.blogspot.com')).toEqual([
      'Old',
      'New',
      'French',
      'a.blogspot.com',
    ])
  })

  test('by domain, only prefixes as they are written divide a platform', () => {
    const sites = define({ Mira: 'twitter.com/mira' }, { byDomain: true })
    expect(namesIn(sites, 'twitter.com/mira twitter.com/Mira x.com/mira a.wordpress.com')).toEqual([
      'Mira',
      'twitter.com',
      'x.com',
      'wordpress.com',
    ])
  })
})

describe('targets', () => {
  test.each([
    ['http://a.example/p?id=1&utm_source=x&b=%20+&fbclid=2', 'http://a.example/p?id=1&b=%20+'],
    ['http://a.example/?utm_medium=x&amp;utm_source=y', 'http://a.example/'],
    ['https://medium.com/@a/b?source=rss', 'https://medium.com/@a/b'],
    ['https://premedium.com/b?source=rss', null],
    ['http://a.example/?source=river&ref=3&id=4', null],
    ['https://www.google.com/amp/s/a.example/b?usqp=1', 'https://a.example/b'],
    ['https://web.archive.org/web/2009id_/a.example/b?c=1', 'http://a.example/b?c=1'],
    ['https://web.archive.org/web/20090101000000/https:/a.example/', 'https://a.example/'],
    ['https://library.example/wayback/20090101000000/http%3A%2F%2Fa.example%2Fb', 'http://a.example/b'],
    ['https://archive.org/details/rivers.1920', null],
    ['https://youtu.be/abcdefghijk?si=1', 'https://www.youtube.com/watch?v=abcdefghijk'],
  ])('%s leads to %s', (address, target) => expect(unwrap(address)).toBe(target))

  test('a copy gives its original and the time of its capture', () => {
    expect(originalOf('https://web.archive.org/web/20090501120000if_/http://a.example/?utm_source=x')).toEqual({
      url: 'http://a.example/',
      capturedAt: Date.UTC(2009, 4, 1, 12),
    })
    expect(originalOf('https://web.archive.org/web/2009/http://a.example/')?.capturedAt).toBeNull()
    expect(originalOf('https://www.google.com/url?q=http://a.example/')).toBeNull()
  })

  test('a short link cites nobody, unless its shortener was made a site', () => {
    expect(
      ['https://bit.ly/a', 'https://bit.ly/', 'https://www.tiktok.com/t/a', 'https://www.tiktok.com/tag/a'].map(
        isShortLink,
      ),
    ).toEqual([true, false, true, false])
    expect(new Sites().citesNobody('https://bit.ly/a')).toBe(true)
    expect(define({ 'bit.ly': 'bit.ly' }).citesNobody('https://bit.ly/a')).toBe(false)
  })
})

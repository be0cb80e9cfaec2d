import { renderBare } from './render'
import { ok, redirect, type Reply } from './reply'

const BAR_PRIVATE = 'User-agent: *\nDisallow: /private/\n'
const ORPHAN = 'http://university.localhost/campus/time-capsule.html'

const FRAMESET = `<!DOCTYPE HTML PUBLIC "-//W3C//DTD HTML 4.01 Frameset//EN">
<HTML lang="en">
<HEAD><TITLE>Star atlas</TITLE></HEAD>
<FRAMESET COLS="25%,75%">
<FRAME SRC="contents.html" NAME="contents">
<FRAME SRC="chart.html" NAME="chart">
<NOFRAMES>This atlas needs a browser that shows frames.</NOFRAMES>
</FRAMESET>
</HTML>
`

/** What an outline cannot say: redirects, frames, a copy, and pages that are hidden in one way or another. */
export function oddities(pages: ReadonlyMap<string, Reply>): [string, Reply][] {
  const listed = [...pages.keys()].filter((url) => url.startsWith('http://university.localhost/'))
  const original = pages.get('http://library.localhost/services/opening-hours.html')
  if (!original) throw new Error('The duplicated page is missing from its outline.')
  return [
    ['http://library.localhost/services/hours-print.html', original],

    ['http://crawler-lab.localhost/papers', redirect('/research/')],
    ['http://library.localhost/notices', redirect('/exhibitions/')],
    ['http://university.localhost/portal', redirect('/intranet')],
    ['http://university.localhost/intranet', redirect('/students', 302)],
    ['http://university.localhost/students', redirect('/campus/')],

    ['http://observatory.localhost/atlas/', ok(FRAMESET)],
    [
      'http://observatory.localhost/atlas/contents.html',
      bare('Atlas contents', 'Choose between [the constellations](/sky/stars/) and [the Moon](/planets/moon/).'),
    ],
    [
      'http://observatory.localhost/atlas/chart.html',
      bare(
        'The northern sky',
        'Hold the chart overhead with north behind you. The larger the dot, the brighter the star.',
      ),
    ],

    [
      'http://crawler-lab.localhost/about/visitors-log.html',
      bare(
        'Log of visiting crawlers',
        'This raw list of the web robots that called here is of no use in search results.',
        '<meta name="robots" content="noindex">',
      ),
    ],
    ['http://crawler-lab.localhost/robots.txt', ok(BAR_PRIVATE, 'text/plain')],
    [
      'http://crawler-lab.localhost/private/drafts.html',
      bare('Drafts', 'Nothing in this folder has been checked yet.'),
    ],

    [
      'http://university.localhost/robots.txt',
      ok(`${BAR_PRIVATE}\nSitemap: http://university.localhost/sitemap.xml\n`, 'text/plain'),
    ],
    [
      'http://university.localhost/private/marking.html',
      bare('Marking schemes', 'Give credit for the method even when the answer is wrong.'),
    ],
    ['http://university.localhost/sitemap.xml', sitemap([...listed, ORPHAN])],
    [
      ORPHAN,
      bare(
        'The time capsule',
        'A steel box lies under the lawn of [the campus](/campus/). Like this page, it has no path leading to it.',
      ),
    ],
  ]
}

function bare(title: string, text: string, extraHead?: string): Reply {
  return ok(renderBare(title, text, extraHead))
}

function sitemap(urls: string[]): Reply {
  const xml = `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
${urls.map((url) => `<url><loc>${url}</loc></url>`).join('\n')}
</urlset>
`
  return ok(xml, 'application/xml')
}

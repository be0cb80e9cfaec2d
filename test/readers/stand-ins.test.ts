import { expect, test } from 'vitest'
import { standInOf } from '../../src/main/readers/stand-ins'
import { prose } from './read'

const kindOf = (html: string, { url = 'http://webs.test/a', status = 200, headers = {} } = {}) =>
  standInOf({ url, status, headers: { 'content-type': 'text/html; charset=utf-8', ...headers } }, Buffer.from(html))
    ?.kind ?? null
const page = (title: string, body = '') => `<title>${title}</title><h1>${title}</h1>${body}`
const SCRIPT = '<script src=/t.js></script>'
const MENU = `<nav>${Array.from({ length: 60 }, (_, i) => `<a href=/${i}>Section ${i}</a>`).join('')}</nav>`
const NOTICE =
  '<div class="cookie-banner"><h2>We value your privacy</h2><p>We use cookies to count the visits to this site, and to remember your choices.</p><button>Accept all</button></div>'

test.each<[string, string, object?]>([
  ['bot-check', '', { status: 405, headers: { 'x-amzn-waf-action': 'captcha' } }],
  [
    'bot-check',
    page('Just a moment...', '<noscript>Enable JavaScript and cookies to continue</noscript>'),
    { status: 503 },
  ],
  [
    'bot-check',
    '<title>webs.test</title><p>Please enable JS</p><script src="https://ct.captcha-delivery.com/c.js"></script>',
    { status: 403 },
  ],
  ['bot-check', page('Sicherheitsprüfung', `<p>Bitte bestätigen Sie, dass Sie ein Mensch sind.</p>${SCRIPT}`)],
  [
    'bot-check',
    page('Vérification', `<p>Merci de confirmer que vous n’êtes pas un robot.</p><form method=post></form>`),
  ],
  ['bot-check', page('Вы не робот?', SCRIPT)],
  ['bot-check', `<title>webs.test</title><div class="g-recaptcha" data-sitekey="k"></div>${SCRIPT}`, { status: 429 }],
  [
    'consent-wall',
    page(
      'Bevor Sie fortfahren',
      '<p>Wir und unsere Partner verwenden Cookies, um Werbung zu zeigen und Besuche zu zählen.</p><form><input type=submit value="Alle akzeptieren"></form>',
    ),
  ],
  [
    'consent-wall',
    page('Webs', '<p>Usamos cookies.</p><button>Aceptar</button>'),
    { url: 'http://consent.webs.test/?next=/a' },
  ],
  ['parked', page('webs.test', '<p>The domain webs.test is for sale. Ask for a price.</p>')],
  ['parked', page('Diese Domain steht zum Verkauf')],
  ['parked', '<script>window.onload=function(){window.location.href="/lander"}</script>'],
  ['not-found', `<title>Webs</title>${MENU}<main><h1>Oops! That page can’t be found.</h1><p>Try a search.</p></main>`],
  ['not-found', page('Erreur 404 - Page introuvable')],
  ['not-found', page('Страница не найдена')],
  ['not-found', page('ページが見つかりません')],
  ['not-found', '<title>Webs</title><h1>404</h1><p>Sorry, the page you are looking for could not be found.</p>'],
])('%s: %#', (kind, html, reply) => expect(kindOf(html, reply)).toBe(kind))

test.each<[string, string, object?]>([
  [
    'an essay on captchas',
    page('Are you a robot?', `${SCRIPT}<p>Sites ask us to verify that you are human.</p>${prose('a', 4)}`),
  ],
  [
    'a short dated note on captchas',
    page('I am not a robot', `${SCRIPT}<p>4 July 2019</p><p>I failed three of those tests today.</p>`),
  ],
  [
    'a manual that shows a check’s markup',
    page('Errors', `<p>Look for <code>_cf_chl_opt</code> in the reply.</p>${SCRIPT}`),
  ],
  [
    'a contact form with a test',
    page('Contact', '<form method=post><input name=name><input name=town><p>Prove you are human: 2 + 2</p></form>'),
  ],
  ['a short page under a cookie notice', page('Opening hours', `<p>Daily from nine.</p>${NOTICE}`)],
  ['a shell under a cookie notice', `<title>Webs</title><div id=root></div>${SCRIPT}${NOTICE}`],
  [
    'a cookie policy',
    page(
      'Cookie policy',
      '<p>This site sets two cookies, which are listed below with how long each of them lasts.</p><form><button>Accept</button></form>',
    ),
  ],
  ['news of a domain’s sale', page('Why silk.test is for sale', prose('a', 3))],
  ['a house for sale', page('This house is for sale', '<p>Three rooms.</p>')],
  ['a search without results', page('Nothing found', '<p>No page has these words.</p>')],
  ['help with an error', page('Page not found', prose('a', 5))],
  ['room 404', page('404', '<p>The room of the silk laboratory.</p>')],
  ['a true 404', page('Page not found'), { status: 404 }],
  ['a plain refusal', page('Access denied'), { status: 403 }],
])('no stand-in: %s', (_, html, reply) => expect(kindOf(html, reply)).toBeNull())

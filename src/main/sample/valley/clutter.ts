// What today's web adds to a debate without being part of it. The services are made up, so no real one is ever asked.
import { renderBare } from '../render'
import { ok, type Reply } from '../reply'

const NETWORKS = [
  { name: 'Chirp', share: 'http://chirp.localhost/share?url=' },
  { name: 'Friendly', share: 'http://friendly.localhost/sharer.php?u=' },
]
const SCRIPT = 'http://tally.localhost/count.js'

export const COUNTER = `<script async src="${SCRIPT}"></script>`

export function shareButtons(url: string): string {
  const buttons = NETWORKS.map(({ name, share }) => `<a href="${share}${encodeURIComponent(url)}">Share on ${name}</a>`)
  return `<div class="share">${buttons.join(' ')}</div>\n`
}

export const SERVICES: [string, Reply][] = [
  ...NETWORKS.map(({ name, share }): [string, Reply] => [
    share.split('?')[0]!,
    ok(renderBare(name, 'Tell your friends what you are reading.')),
  ]),
  [SCRIPT, ok('// It counts nothing.\n', 'text/javascript')],
]

export function parked(url: string): Reply {
  const { host } = new URL(url)
  return ok(renderBare(`${host} is for sale`, 'This domain is for sale. Buy this domain today, or make an offer.'))
}

export function botCheck(): Reply {
  const { headers, body } = ok(
    renderBare('Just a moment...', 'Checking that you are not a bot. Enable JavaScript and cookies to continue.'),
  )
  return { status: 403, headers: { ...headers, 'cf-mitigated': 'challenge' }, body }
}

import { renderBare } from './render'
import { digest, ok, redirect, type Reply } from './reply'

/** One black hole of each kind. */
export function blackHole(url: URL): Reply | undefined {
  const place = url.hostname + url.pathname
  if (place === 'observatory.localhost/cgi-bin/guestbook') return redirect('/cgi-bin/sign-in', 302)
  if (place === 'observatory.localhost/cgi-bin/sign-in') return redirect('/cgi-bin/guestbook', 302)
  if (place.startsWith('library.localhost/stacks/')) return repeatingPath()
  if (place === 'university.localhost/campus/calendar') return calendar(url)
  if (place === 'library.localhost/account') return session(url)
  return undefined
}

function repeatingPath(): Reply {
  return ok(renderBare('The closed stacks', 'Rolling shelves fill the basement. Go on to [the next bay](annex/bay/).'))
}

function calendar(url: URL): Reply {
  const month = parseInt(url.searchParams.get('month') ?? '', 10) || 0
  const links = `[Previous month](?month=${month - 1}) · [Next month](?month=${month + 1})`
  return ok(renderBare(`Events calendar, month ${month}`, `Nothing is planned for this month. ${links}`))
}

function session(url: URL): Reply {
  const links = ['Refresh', 'Start again'].map((label) => `[${label}](?sid=${digest(label + url.href)})`)
  return ok(renderBare('Your account', `You have nothing on loan and nothing to pay. ${links.join(' · ')}`))
}

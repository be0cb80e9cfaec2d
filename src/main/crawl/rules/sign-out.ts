// Links that would end the researcher's session, known by their address or their text.
import { skipped } from '../../fetch/http/failures'
import type { Session } from '../../fetch/session'
import { originOf } from '../../graph/url'
import type { Verdict } from '../../store/records'

export const SIGNS_OUT = skipped('sign-out', 'It would sign the robot out')

/** Without diacritics. A space stands for any separator, or none. */
const PHRASES =
  '(?:log|sign) (?:me )?(?:out|off)|end session|abmeld(?:en|ung)|ausloggen|deconnexion|(?:se |me )?deconnecter|' +
  'cerrar sesion|desconectar|terminar sessao|disconnetti|uitloggen|afmelden|logga ut|logg ut|log ud|wyloguj(?: sie)?|' +
  'odhlasit(?: se)?|kijelentkezes|deconectare|delogare|kirjaudu ulos|выити|выход|ログアウト|退出登录|登出'
const WORDS = PHRASES.normalize('NFD').replace(/\p{M}/gu, '').replaceAll(' ', '[ _+-]?')
/** A whole folder, file name, parameter or value, with at most one word before it: `/user_logout.php`, `?do=logout`. */
const ADDRESS = new RegExp(`[/?&=:](?:[a-z]{1,12}[_.-]|user|do|account|saml)?(?:${WORDS})(?:[/?&=.;#]|$)`, 'i')
/** The words may be followed by a name, as in "Log out (ana)". */
const TEXT = new RegExp(`^\\P{L}*(?:(?:${WORDS})(?:\\P{L}+\\S+){0,2}|salir|sair|esci|iesire)\\P{L}*$`, 'iu')

export function isSignOutAddress(url: string): boolean {
  return ADDRESS.test(url.slice(originOf(url).length))
}

export function signingOut(session: Session, url: string): Verdict | null {
  return session.isSignedIn(url) && isSignOutAddress(url) ? SIGNS_OUT : null
}

export function isSignOutText(anchor: string): boolean {
  return anchor.length < 60 && TEXT.test(anchor.normalize('NFD').replace(/\p{M}/gu, ''))
}

// Whether a page hides its content behind scripts or a sign-in. In doubt it does not: few pages do.
import type { Need } from '../../shared/model'
import { LOAD_MORE } from '../web/load-more'
import { HINT } from './hints'
import { OPENING_LENGTH, type Scanned } from './page-builder'

/** Characters of text outside menus. */
const TEXT = { none: 40, little: 300 }
const FEW_LINKS = 12
const EMPTY = String.raw`[^<>]{0,500}>(?:\s|<!--[^>]{0,100}-->){0,200}(?:[^<>]{0,30}(?:load|wait)[^<>]{0,30})?</`
/** An empty element of the kind that frameworks draw into. */
const MOUNT = new RegExp(
  String.raw`<(?:\w{1,20}-(?:root|app)\b|\w{1,10}\s(?:[^<>]{0,500}\s)?id=["']?(?:[\w-]{0,20}[-_])?(?:app|root|mount|next|nuxt|gatsby|svelte|swagger-ui|redoc)["']?(?=[\s>]))${EMPTY}`,
  'i',
)
const EMPTY_BOX = new RegExp(String.raw`<(?:main\b|(?:div|section|ul|tbody)\s(?:[^<>]{0,500}\s)?id=)${EMPTY}`, 'i')
const RUNS_SCRIPT = /<script(?![^<>]{0,200}\btype=["']?(?:application\/(?:ld\+)?json|text\/(?:template|html)))/i
const WAITING = /\b(?:loading|please wait|chargement|cargando|wird geladen)\b|încarcă|загрузка|加载|読み込み/i
const ASKS_FOR_SCRIPTS = /\b(?:enable|requires?|needs?|without|turn on|activate)\b[^.]{0,30}\bjavascript\b/i
const SIGN_IN =
  /\b(?:(?:log|sign)[ _-]?[io]n|sso|anmeld\w+|connexion|autentificare|iniciar sesi\w*|acced[ei]r?|inloggen|logowanie)\b|вход|登录|ログイン/i
/** Some forums keep one on every page, for the browser to fill in. */
const HIDDEN_FORM = /<form\b[^<>]{0,500}(?:display: ?none|[\s"']hidden\b)/i
const LONGEST_LABEL = 120
const LAST_BLOCKS = 250
const CLICKABLE = /<(button|a|div|span)\b([^<>]{0,1000})>(?=((?:(?!<\/?\1\b).){1,1500})<\/\1>)/gis
/** A heading may have the same words. */
const LIKE_A_BUTTON = /^a |button|btn|load|onclick/i
/** It works without scripts, or does not work at all. */
const NOT_SCRIPTED = /\s(?:href=["']?(?!["'#]|javascript:)|type=["']?submit|(?:disabled|hidden)(?=[\s=]|$))/i

export function needsOf(address: string, page: Scanned & { source: string }, isRendered: boolean): Need | null {
  if (!isRendered && hasLoadMore(page)) return 'scripts'
  if (page.opening.length >= OPENING_LENGTH) return null
  const text = page.opening.replace(/\s+/g, ' ').trim()
  const links = page.references.filter(
    ({ role, box }) => role === 'link' && !((box?.allHints ?? 0) & HINT.landmark),
  ).length
  if (isSignIn(address, page, text, links)) return 'login'
  return !isRendered && isShell(page, text, links) ? 'scripts' : null
}

function hasLoadMore({ source, markup, blocks }: Scanned & { source: string }): boolean {
  const isLabel = (text: string): boolean => text.length < LONGEST_LABEL && LOAD_MORE.test(text)
  // Such a button ends a list, so the markup is searched only if one of the last blocks is a label.
  if (!markup.tags['script'] || !blocks.slice(-LAST_BLOCKS).some(isLabel)) return false
  const labelled = [...source.matchAll(CLICKABLE)].flatMap(([, tag, attributes, content]) =>
    isLabel(content!.replace(/(?:<[^<>]*>|&#?\w+;|\s)+/g, ' ')) ? `${tag} ${attributes}` : [],
  )
  return labelled.some((start) => LIKE_A_BUTTON.test(start)) && !labelled.some((start) => NOT_SCRIPTED.test(start))
}

function isSignIn(
  address: string,
  { title, passwords, forms, source }: Scanned & { source: string },
  text: string,
  links: number,
): boolean {
  const saysSo = SIGN_IN.test(`${title} ${address.slice(address.indexOf('/', 8)).split('?')[0]}`)
  const isBare = text.length < TEXT.little && links < FEW_LINKS
  // Two password fields make an account or change a password. Some sign-ins ask for the name first.
  if (passwords) return saysSo || (passwords === 1 && isBare && !HIDDEN_FORM.test(source))
  return saysSo && isBare && forms.some(({ method }) => method === 'post')
}

function isShell(page: Scanned & { source: string }, text: string, links: number): boolean {
  const { source, references, blocks, markup } = page
  if (text.length >= TEXT.little || links >= FEW_LINKS || !markup.tags['script'] || !RUNS_SCRIPT.test(source))
    return false
  if (references.some(({ role }) => role === 'refresh' || role === 'frame' || role === 'iframe')) return false
  if (MOUNT.test(source)) return true
  if (links) return false
  if (blocks.some((block) => ASKS_FOR_SCRIPTS.test(block))) return true
  if (text.length >= TEXT.none) return false
  const showsNothing = !text && !['img', 'video', 'embed', 'object', 'form'].some((tag) => markup.tags[tag])
  return showsNothing || WAITING.test(text) || EMPTY_BOX.test(source)
}

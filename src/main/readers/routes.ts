// In a rendered page, `#/` and `#!` fragments name pages of their own.
import { normaliseEscapes } from '../graph/url'
import type { Resolver } from './links'
import type { Scanned } from './page-builder'

const SECTION = /\?id=([^&?]*)$/

export function withRoutes(
  resolve: Resolver,
  address: string,
  { source, references, base }: Pick<Scanned, 'references' | 'base'> & { source: string },
): Resolver {
  // Some routers write a place inside a page as `?id=`. A link to one of this page's own headings shows that.
  const headings = new Set(Array.from(source.matchAll(/<h[1-6]\s[^<>]{0,300}?\bid="(\D[^"]*)"/g), ([, id]) => id))
  const hasSections = references.some(({ href }) =>
    headings.has(new URLSearchParams(SECTION.exec(href)?.[0]).get('id')!),
  )
  return (href) => {
    const page = resolve(href)
    const route = /^[^#]*(#[/!].*)/s.exec(href.trim())?.[1]
    if (!route) return href.startsWith('#') && base === null ? address : page
    const own = hasSections ? route.replace(SECTION, '') : route
    return !page || /^#!?\/?$/.test(own) ? page : page + normaliseEscapes(new URL(own, page).hash)
  }
}

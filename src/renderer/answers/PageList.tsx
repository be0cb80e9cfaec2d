import type { KeyboardEvent, ReactNode } from 'react'
import type { Listed } from '../../shared/api/answers'
import { shortAddress } from '../../shared/format'
import { followLink } from './focus'

export function PageLink({ page: { id, url, title, hint }, onFollow }: { page: Listed; onFollow?(): void }): ReactNode {
  function follow(): void {
    onFollow?.()
    followLink(id)
  }
  return (
    <button className="plain grow page-link" data-page={id} title={`${title ?? ''}\n${url}`.trim()} onClick={follow}>
      <span className="clip">{title ?? shortAddress(url)}</span>
      {hint && <span className="clip muted">{hint}</span>}
    </button>
  )
}

/** The arrow keys move through the pages of all the inspector's lists. */
export function PageList<Page extends Listed>({
  pages,
  after,
}: {
  pages: Page[]
  after(page: Page): ReactNode
}): ReactNode {
  return (
    <ol className="lines" onKeyDown={step}>
      {pages.map((page) => (
        <li key={page.id} className="row">
          <PageLink page={page} />
          {after(page)}
        </li>
      ))}
    </ol>
  )
}

function step(event: KeyboardEvent): void {
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key]
  const links = [...document.querySelectorAll<HTMLElement>('.inspector [data-page]')]
  const at = links.indexOf(event.target as HTMLElement)
  if (!by || at < 0) return
  event.preventDefault()
  ;(at + by < 0 ? document.getElementById('query') : links[at + by])?.focus()
}

import type { ReactNode } from 'react'
import { shortAddress } from '../../shared/format'

/** An address on one line. It is cut in the middle, since its end is what tells it from its neighbours. */
export function Address({ url }: { url: string }): ReactNode {
  const text = shortAddress(url)
  const last = Math.max(0, text.split('?')[0]!.lastIndexOf('/', text.length - 2))
  return (
    <span className="address-line muted" title={url}>
      <span className="clip">{text.slice(0, last || undefined)}</span>
      {last > 0 && <span className="clip">{text.slice(last)}</span>}
    </span>
  )
}

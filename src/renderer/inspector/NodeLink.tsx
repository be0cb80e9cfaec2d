import type { ReactNode } from 'react'
import type { Named } from '../../shared/api/view'
import { shortAddress } from '../../shared/format'
import { followLink } from '../answers/focus'

export function NodeLink({ node: { id, url, title } }: { node: Named }): ReactNode {
  return (
    <button className="plain clip grow" title={url} onClick={() => followLink(id)}>
      {title ?? shortAddress(url)}
    </button>
  )
}

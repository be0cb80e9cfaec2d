import type { ReactNode } from 'react'
import type { Named } from '../../shared/api/view'
import { shortAddress } from '../../shared/format'
import { showNode } from '../app/store'

export function NodeLink({ node: { id, url, title } }: { node: Named }): ReactNode {
  return (
    <button className="plain clip grow" title={url} onClick={() => showNode(id)}>
      {title ?? shortAddress(url)}
    </button>
  )
}

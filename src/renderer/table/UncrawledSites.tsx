import type { ReactNode } from 'react'
import { count } from '../../shared/format'
import { addSeeds } from '../app/steering'
import { useApp } from '../app/store'
import { attempt } from '../app/toasts'
import { Empty } from '../ui/Empty'

export function UncrawledSites(): ReactNode {
  const sites = useApp((state) => state.overview?.uncrawled)
  if (!sites?.length) return <Empty title="No page links to a site outside the crawl" />
  return (
    <div className="list">
      <table className="data" aria-label="Uncrawled sites">
        <thead>
          <tr>
            <th>Site</th>
            <th className="right">Citing sites</th>
            <th className="right">Links</th>
            <th>
              <span className="visually-hidden">Action</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {sites.map(({ site, url, citingSites, links }) => (
            <tr key={site}>
              <td title={url}>{site}</td>
              <td className="right">{count(citingSites)}</td>
              <td className="right">{count(links)}</td>
              <td className="right">
                <button className="link" onClick={() => attempt(addSeeds([{ url, bare: false }]))}>
                  Add as a seed
                </button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  )
}

import type { ReactNode } from 'react'
import { count, plural } from '../../shared/format'
import { COUNTABLE_LINKS, DEFAULT_LENS, lensSchema, type CountableLink } from '../../shared/lens'
import { LINK_KIND_NAMES } from '../../shared/map/lens-names'
import { useAnswer } from '../app/answers'
import { NumberInput } from '../ui/NumberInput'
import { keepLens, useLens } from './lens'

const EXAMPLES: Record<CountableLink, string> = {
  text: 'What the page itself cites',
  template: 'Menus, footers, sidebars and blogrolls',
  comment: 'Left by readers under the text',
  advert: 'Sponsored, or into an advertising network',
  button: 'Share, follow us, sign in with',
  embed: 'Scripts, images and frames that pages load',
}

/** Which links are citations, with how many lead from one site to another. An imported network has no kinds. */
export function LinkChoice({ isNetwork }: { isNetwork: boolean }): ReactNode {
  const { links, minLinks, weighted, resolution } = useLens()
  const counts = useAnswer('view.linkCounts', undefined)
  const toggle = (kind: CountableLink): void =>
    keepLens({ links: COUNTABLE_LINKS.filter((other) => (other === kind) !== links.includes(other)) })
  return (
    <>
      {!isNetwork && (
        <fieldset className="stack">
          <legend>Links between sites that count</legend>
          {COUNTABLE_LINKS.map((kind) => (
            <label key={kind} className="link-kind">
              <input
                type="checkbox"
                checked={links.includes(kind)}
                disabled={links.join() === kind}
                onChange={() => toggle(kind)}
              />
              <span>{LINK_KIND_NAMES[kind]}</span>
              <span className="number">{counts ? count(counts.byKind[kind]) : '…'}</span>
              <span className="muted">{EXAMPLES[kind]}</span>
            </label>
          ))}
          <p className="row flow">
            <button className="link" onClick={() => keepLens({ links: DEFAULT_LENS.links })}>
              The usual links
            </button>
            <button className="link" onClick={() => keepLens({ links: ['embed'] })}>
              Third parties only
            </button>
          </p>
        </fieldset>
      )}
      <label className="row">
        <span className="grow">Least number of links for an edge</span>
        <NumberInput
          min={1}
          value={minLinks}
          accepts={(typed) => typed !== null && lensSchema.shape.minLinks.safeParse(typed).success}
          onChange={(typed) => keepLens({ minLinks: typed! })}
        />
      </label>
      {counts && (
        <p className="muted" role="status">
          {plural(counts.edges, 'edge')} between sites
          {counts.thinEdges > 0 && `; ${count(counts.thinEdges)} with fewer links left out`}.
        </p>
      )}
      <details open={weighted || resolution !== DEFAULT_LENS.resolution || undefined}>
        <summary className="muted">Weights and resolution</summary>
        <div className="stack">
          <label className="row">
            <input type="checkbox" checked={weighted} onChange={() => keepLens({ weighted: !weighted })} />
            Measures weigh an edge by its links
          </label>
          <label className="row">
            <span className="grow">
              Resolution <span className="muted">(above 1, smaller communities)</span>
            </span>
            <NumberInput
              min={0.1}
              max={10}
              step={0.1}
              value={resolution}
              accepts={(typed) => lensSchema.shape.resolution.safeParse(typed).success}
              onChange={(typed) => keepLens({ resolution: typed! })}
            />
          </label>
        </div>
      </details>
    </>
  )
}

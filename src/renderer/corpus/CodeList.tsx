import type { ReactNode } from 'react'
import type { Codes } from '../../shared/corpus'
import { useAnswer } from '../app/answers'
import { Section } from '../ui/Section'
import './corpus.css'
import { openCorpusDialog } from './open-dialogs'
import { useReadOnly } from './edits'

/** The codes of one site or page. A click on a value changes it. */
export function CodeList({ on, target, codes }: { on: 'site' | 'page'; target: string; codes: Codes }): ReactNode {
  const readOnly = useReadOnly()
  const entries = Object.entries(codes)
  const open = (name?: string, value?: string): void =>
    openCorpusDialog({ kind: 'code', on, targets: [target], name, value })
  if (readOnly && !entries.length) return null
  const add = (
    <button className="link" onClick={() => open()}>
      Add a code…
    </button>
  )
  return (
    <Section title="Codes" aside={!readOnly && add}>
      {entries.length > 0 && (
        <dl className="codes">
          {entries.map(([name, value]) => (
            <div key={name}>
              <dt className="muted wrap">{name}</dt>
              <dd className="wrap">
                {readOnly ? (
                  value
                ) : (
                  <button className="plain wrap" title="Change" onClick={() => open(name, value)}>
                    {value}
                  </button>
                )}
              </dd>
            </div>
          ))}
        </dl>
      )}
    </Section>
  )
}

export function PageCodes({ url }: { url: string }): ReactNode {
  return <CodeList on="page" target={url} codes={useAnswer('sites.pageCodes', url)?.own ?? {}} />
}

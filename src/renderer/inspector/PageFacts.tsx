import type { ReactNode } from 'react'
import type { NodeDetails } from '../../shared/api/view'

const LANGUAGES = new Intl.DisplayNames('en', { type: 'language' })
const day = (date: string | null): string | undefined => date?.slice(0, 10)

function languageName(code: string): string {
  try {
    return LANGUAGES.of(code) ?? code
  } catch {
    // A page may declare anything as its language.
    return code
  }
}

export function PageFacts({ facts }: { facts: NodeDetails['facts'] }): ReactNode {
  const { published, modified, author, language, captured } = facts
  const known = [
    ['Published', day(published)],
    ['Modified', day(modified) !== day(published) && day(modified)],
    ['Author', author],
    ['Language', language && languageName(language)],
    ['Captured', day(captured)],
  ].filter(([, value]) => value)
  return (
    known.length > 0 && (
      <dl className="page-facts">
        {known.map(([name, value]) => (
          <div key={String(name)}>
            <dt className="muted">{name}</dt>
            <dd className="wrap">{value}</dd>
          </div>
        ))}
      </dl>
    )
  )
}

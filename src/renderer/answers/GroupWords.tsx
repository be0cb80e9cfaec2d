// What each group is about. A term opens its concordance.
import { useState, type ReactNode } from 'react'
import { isSignificant, type Words, type WordsRequest } from '../../shared/api/answers'
import { plural } from '../../shared/format'
import { percent } from '../../shared/learning'
import { announceExport, pickOutput } from '../app/exports'
import { fileName } from '../app/files'
import { runTask, useJob, type JobState } from '../app/jobs'
import { attempt } from '../app/toasts'
import './answers.css'
import { ConcordanceDialog } from './ConcordanceDialog'

const SHOWN = 12
const NEAREST = 5
const EXPORTED = 100

export type WordGrouping = Pick<WordsRequest, 'code' | 'periods' | 'onlyIn'>
export type GroupWordsState = JobState<Words> & { grouping: WordGrouping }

/** Finds the words of all groups at once. They are found again when `dependsOn` changes. */
export function useGroupWords(grouping: WordGrouping, dependsOn: unknown = null): GroupWordsState {
  const request = { ...grouping, top: SHOWN, dependsOn }
  return { ...useJob('search-text.words', request), grouping }
}

/** `group` is a value of the code, a community's number or a period. */
export function GroupTerms({ words, group }: { words: GroupWordsState; group: string }): ReactNode {
  const [match, setMatch] = useState<string | null>(null)
  if (words.phase === 'failed') return null
  if (words.phase !== 'done') return <p className="muted">Reading the pages…</p>
  const own = words.value?.groups.find((each) => each.group === group)
  if (!own?.terms.length) return <p className="muted">{whyNone(own)}</p>
  const sure = own.terms.filter(isSignificant)
  const { code, periods } = words.grouping
  return (
    <>
      {!sure.length && <p className="muted">No term is beyond chance. These come nearest:</p>}
      <ul className="terms" aria-label={`Words of ${group}`}>
        {own.terms.slice(0, sure.length + NEAREST).map((term) => (
          <li key={term.term}>
            <button
              dir="auto"
              className={isSignificant(term) ? undefined : 'unsure'}
              title={`On ${term.sites} of ${plural(own.sites, 'site')}: ${percent(term.share)} of this group’s pages, and ${percent(term.shareElsewhere)} of the others’.${isSignificant(term) ? '' : ' That may be chance.'}`}
              onClick={() => setMatch(term.match)}
            >
              {term.term}
            </button>
          </li>
        ))}
      </ul>
      {match !== null && (
        <ConcordanceDialog
          match={match}
          from={periods ? { at: group } : { by: code!, group }}
          onClose={() => setMatch(null)}
        />
      )}
    </>
  )
}

function whyNone(group: Words['groups'][number] | undefined): string {
  if (!group?.pages) return 'No page of this group was read, so its words are not known.'
  return group.sites === 1 ? 'One site cannot speak for a group.' : 'No term sets this group apart.'
}

/** Once under all groups: how the words were chosen, what they leave out, and their export. */
export function WordsNote({ words }: { words: GroupWordsState }): ReactNode {
  async function save(): Promise<void> {
    const output = await pickOutput('CSV', 'csv', '-words')
    const request = output && { ...words.grouping, top: EXPORTED, output }
    if (request && (await runTask(`Exporting ${fileName(output)}`, 'search-text.wordRows', request)))
      announceExport(output)
  }
  if (words.phase === 'failed') return <p className="bad">The words could not be found. {words.error}</p>
  if (words.phase !== 'done') return null
  return (
    <p className="muted">
      Words are those that more of a group’s pages have than the others’ do; those with a dashed edge may be chance.
      Choose one to read it in context. {words.value?.warnings.join(' ')}{' '}
      <button className="link" onClick={() => attempt(save())}>
        Export words…
      </button>
    </p>
  )
}

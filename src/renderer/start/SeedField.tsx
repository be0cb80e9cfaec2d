import { useEffect, useState, type ReactNode } from 'react'
import type { CorpusEdit } from '../../shared/corpus'
import { plural } from '../../shared/format'
import { describeRejection, type Seed, type SeedList } from '../../shared/seeds'
import { call } from '../app/bridge'
import { useApp } from '../app/store'
import { notify } from '../app/toasts'
import { editCorpus } from '../corpus/edits'
import { useDebounced } from '../ui/debounced'
import { NO_DRAFT, useSeedDraft, withCodes } from './draft'
import { DeepSeeds, LoadedTable, SeedCodes } from './SeedNotes'

const LISTED = 200

let isSubmitting = false

/**
 * Reads the field and hands its seeds to `use`, with the definitions of their sites. An open crawl gets those at
 * once. When the seeds are taken the field is emptied. Until then a second call does nothing.
 */
export async function submitSeeds(use: (seeds: Seed[], corpus: CorpusEdit[]) => Promise<boolean>): Promise<void> {
  if (isSubmitting) return
  isSubmitting = true
  try {
    const { text, codes, table, keepsToParts } = useSeedDraft.getState()
    const { seeds: typed, rejected } = await call('seeds.read', text)
    const seeds = [...withCodes(typed, codes), ...(table?.seeds ?? [])]
    const reasons = rejected.slice(0, 5).map(describeRejection).join('; ') + (rejected.length > 5 ? '; …' : '')
    if (!seeds.length) throw new Error(`There is no address to start from${reasons && ` (${reasons})`}.`)
    const splits = keepsToParts
      ? await call(
          'corpus.seedSplits',
          typed.map(({ url }) => url),
        )
      : []
    if (useApp.getState().crawl) for (const split of splits) await editCorpus(split)
    if (!(await use(seeds, [...splits, ...(table ? [table.edit] : [])]))) return
    useSeedDraft.setState(NO_DRAFT)
    if (rejected.length) notify(`Skipped ${plural(rejected.length, 'line')}: ${reasons}.`, { isError: true })
  } finally {
    isSubmitting = false
  }
}

interface Props {
  id: string
  label: string
  placeholder: string
  rows: number
  onSubmit(): void
}

/** The field for seeds, which says what it makes of each line while it is being filled. */
export function SeedField({ id, label, placeholder, rows, onSubmit }: Props): ReactNode {
  const { text, rejectedInFile, codes } = useSeedDraft()
  const settled = useDebounced(text, 350)
  const [read, setRead] = useState<{ text: string; list: SeedList }>()
  useEffect(() => {
    // What is wrong with a list that is too large is said when it is submitted.
    if (settled.trim())
      call('seeds.read', settled).then(
        (list) => setRead({ text: settled, list }),
        () => {},
      )
  }, [settled])
  const list = read?.text === text ? read.list : null
  // These notes stay while the field is read again, so that nothing jumps under the pointer.
  const seeds = text.trim() && read ? withCodes(read.list.seeds, codes) : []
  const rejected = [
    ...rejectedInFile.map((line) => `In the file, ${describeRejection(line)}.`),
    ...(list?.rejected.map((line) => `Skipping ${describeRejection(line)}.`) ?? []),
  ]
  return (
    <>
      <textarea
        id={id}
        aria-label={label}
        placeholder={placeholder}
        wrap="off"
        style={text ? undefined : { overflow: 'hidden' }}
        rows={Math.max(rows, Math.min(6, text.split('\n', 6).length))}
        value={text}
        onChange={({ target }) =>
          useSeedDraft.setState({
            text: target.value,
            ...(!target.value && { rejectedInFile: [], codes: NO_DRAFT.codes }),
          })
        }
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.shiftKey || (rows > 1 && !event.ctrlKey && !event.metaKey)) return
          event.preventDefault()
          onSubmit()
        }}
      />
      {rejected.length > 0 && (
        <div className="notice" role="alert" tabIndex={0} style={{ maxHeight: 110, overflow: 'auto' }}>
          {rejected.slice(0, LISTED).map((line, i) => (
            <p key={i}>{line}</p>
          ))}
          {rejected.length > LISTED && <p>And {plural(rejected.length - LISTED, 'more line')}.</p>}
        </div>
      )}
      <SeedCodes seeds={seeds} />
      <DeepSeeds seeds={seeds} />
      <LoadedTable />
    </>
  )
}

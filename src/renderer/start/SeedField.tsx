import { useEffect, useState, type ReactNode } from 'react'
import { plural } from '../../shared/format'
import { describeRejection, type Seed, type SeedList } from '../../shared/seeds'
import { call } from '../app/bridge'
import { useSeedDraft } from '../app/files'
import { notify } from '../app/toasts'
import { useDebounced } from '../ui/debounced'

const LISTED = 200

/** Reads the field and hands its seeds to `use`. Once they are taken the field is emptied. */
export async function submitSeeds(use: (seeds: Seed[]) => Promise<boolean>): Promise<void> {
  const { seeds, rejected } = await call('seeds.read', useSeedDraft.getState().text)
  const reasons = rejected.slice(0, 5).map(describeRejection).join('; ') + (rejected.length > 5 ? '; …' : '')
  if (!seeds.length) throw new Error(`There is no address to start from${reasons && ` (${reasons})`}.`)
  if (!(await use(seeds))) return
  useSeedDraft.setState({ text: '', rejectedInFile: [] })
  if (rejected.length) notify(`Skipped ${plural(rejected.length, 'line')}: ${reasons}.`, { isError: true })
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
  const { text, rejectedInFile } = useSeedDraft()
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
        rows={Math.max(rows, Math.min(6, text.split('\n', 6).length))}
        value={text}
        onChange={({ target }) =>
          useSeedDraft.setState({ text: target.value, ...(!target.value && { rejectedInFile: [] }) })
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
    </>
  )
}

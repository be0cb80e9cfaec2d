import { useEffect, useState, type ReactNode } from 'react'
import { count, plural } from '../../shared/format'
import type { Seed } from '../../shared/seeds'
import { call, type Result } from '../app/bridge'
import { useSeedDraft } from './draft'

const NAMED = 3

const some = (names: string[]): string => names.slice(0, NAMED).join(', ') + (names.length > NAMED ? ', …' : '')

/** Says which columns came with the seeds. */
export function SeedCodes({ seeds }: { seeds: Seed[] }): ReactNode {
  const coded = seeds.map(({ codes = {} }) => Object.keys(codes)).filter((names) => names.length)
  if (!coded.length) return null
  return (
    <p className="muted wrap">
      {coded.length < seeds.length ? `${count(coded.length)} of ` : ''}
      {plural(seeds.length, 'seed')} with codes for their sites: {[...new Set(coded.flat())].join(', ')}.
    </p>
  )
}

export function LoadedTable(): ReactNode {
  const table = useSeedDraft((state) => state.table)
  if (!table) return null
  const { edit, notes } = table
  const taken = edit.rows.filter(({ status }) => (status ?? 'in') === 'in')
  return (
    <p className="card row">
      <span className="grow wrap">
        {edit.source} defines {plural(edit.rows.length, 'site')}. The crawl starts from the {count(taken.length)} that
        are in. {notes.join(' ')}
      </span>
      <button className="link" onClick={() => useSeedDraft.setState({ table: null })}>
        Remove
      </button>
    </p>
  )
}

/** Offers to keep the seeds that lie deep in a larger site to their own parts of it. */
export function DeepSeeds({ seeds }: { seeds: Seed[] }): ReactNode {
  const keepsToParts = useSeedDraft((state) => state.keepsToParts)
  const [splits, setSplits] = useState<Result<'corpus.seedSplits'>>([])
  const addresses = seeds.map(({ url }) => url).join(' ')
  useEffect(() => {
    let isCurrent = true
    if (addresses)
      void call('corpus.seedSplits', addresses.split(' ')).then(
        (found) => isCurrent && setSplits(found),
        () => {},
      )
    return () => void (isCurrent = false)
  }, [addresses])
  if (!addresses || !splits.length) return null
  const parts = splits.flatMap((split) => split.parts.map(({ name }) => name))
  const sites = some(splits.map(({ site }) => site))
  return (
    <div className={keepsToParts ? 'card stack wrap' : 'notice stack'}>
      <p>
        <span title={parts.join('\n')}>{some(parts)}</span> {parts.length === 1 ? 'lies' : 'lie'} inside{' '}
        {splits.length === 1 ? 'a larger site' : 'larger sites'}.{' '}
        {keepsToParts
          ? `The rest of ${sites} will stay undecided.`
          : `As it is, all of ${sites} will count as ${splits.length === 1 ? 'one site' : 'one site each'}.`}
      </p>
      <label className="row">
        <input
          type="checkbox"
          checked={keepsToParts}
          onChange={({ target }) => useSeedDraft.setState({ keepsToParts: target.checked })}
        />
        Make {parts.length === 1 ? 'it' : `each of the ${count(parts.length)}`} a site of its own
      </label>
    </div>
  )
}

// A stored page's text. Only plain strings reach the window, so nothing of the page runs or loads.
import { useRef, useState, type ReactNode } from 'react'
import type { Block, Run } from '../../shared/api/answers'
import { plural, shortAddress } from '../../shared/format'
import { call } from '../app/bridge'
import { useJob } from '../app/jobs'
import { useApp } from '../app/store'
import { attempt, notify } from '../app/toasts'
import { JobStatus } from '../ui/JobStatus'
import { followLink } from './focus'
import { useMatch } from './MatchFilter'

const BLOCKS_AT_A_TIME = 400
const TAGS = { paragraph: 'p', heading: 'h4', item: 'p', code: 'pre' } as const

export function Reader({ id }: { id: number }): ReactNode {
  const match = useMatch()
  const query = useApp((state) => state.scoring.query)
  const job = useJob('search-text.read', { id, match, query })
  const [shown, setShown] = useState(BLOCKS_AT_A_TIME)
  const [current, setCurrent] = useState(-1)
  const article = useRef<HTMLElement>(null)
  if (job.phase !== 'done') return <JobStatus title="Reading the stored page" job={job} />
  const { blocks, isArticle } = job.value!
  const matching = [...blocks.keys()].filter((i) => blocks[i]!.runs.some((run) => run.isMatch))

  function showNext(): void {
    const next = matching.find((i) => i > current) ?? matching[0]!
    setCurrent(next)
    setShown(Math.max(shown, next + 20))
    requestAnimationFrame(() =>
      article.current?.children[next]?.querySelector('mark')?.scrollIntoView({ block: 'center' }),
    )
  }

  return (
    <section className="stack" aria-label="Stored text">
      <p className="row reader-bar">
        <span className="muted grow">
          {!blocks.length ? 'The page has no text.' : isArticle ? 'Main text' : 'All visible text'}
        </span>
        {matching.length > 0 && (
          <button className="link" onClick={showNext}>
            Next match
          </button>
        )}
      </p>
      <article className="reader" ref={article}>
        {blocks.slice(0, shown).map((block, i) => (
          <Paragraph key={i} block={block} />
        ))}
      </article>
      {blocks.length > shown && (
        <button className="link" onClick={() => setShown(shown + BLOCKS_AT_A_TIME)}>
          {plural(blocks.length - shown, 'more paragraph')}
        </button>
      )}
    </section>
  )
}

function Paragraph({ block: { kind, runs } }: { block: Block }): ReactNode {
  const Tag = TAGS[kind]
  return (
    <Tag className={`reader-${kind}`} dir="auto">
      {runs.map((run, i) => (
        <Piece key={i} run={run} />
      ))}
    </Tag>
  )
}

function Piece({ run: { text, href, isMatch } }: { run: Run }): ReactNode {
  const content = isMatch ? <mark>{text}</mark> : text
  if (!href) return content
  const follow = (): void => attempt(selectAddress(href))
  // Without a real address, no click or drag can lead the window anywhere.
  return (
    <span role="link" tabIndex={0} title={href} onClick={follow} onKeyDown={({ key }) => key === 'Enter' && follow()}>
      {content}
    </span>
  )
}

async function selectAddress(url: string): Promise<void> {
  const id = await call('view.find', url)
  if (id === null) notify(`${shortAddress(url)} is not in this crawl.`)
  else followLink(id)
}

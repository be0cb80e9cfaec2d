// A stored page's text. Only plain strings reach the window, so nothing of the page runs or loads.
import { useEffect, useRef, useState, type ReactNode } from 'react'
import { messageOf } from '../../shared/errors'
import { plural, shortAddress } from '../../shared/format'
import type { Reading, Run, ShownPassage } from '../../shared/reading'
import { call } from '../app/bridge'
import { useApp } from '../app/store'
import { attempt, notify } from '../app/toasts'
import { followLink } from './focus'
import { useMatch } from './MatchFilter'
import './reader.css'

const PASSAGES_AT_A_TIME = 400
const TAGS = { paragraph: 'p', heading: 'h4', item: 'p', code: 'pre' } as const
const LANGUAGES = new Intl.DisplayNames('en', { type: 'language' })
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Syriac}\p{Script=Thaana}]/gu

export function Reader({ id }: { id: number }): ReactNode {
  const match = useMatch()
  const query = useApp((state) => state.scoring.query)
  const period = useApp((state) => state.scoring.at)
  const key = JSON.stringify([id, match, query, period])
  const [answer, setAnswer] = useState<{ key: string; reading?: Reading | null; error?: string }>()
  useEffect(() => {
    let isWanted = true
    call('view.read', { id, match, query }).then(
      (reading) => isWanted && setAnswer({ key, reading }),
      (error: unknown) => isWanted && setAnswer({ key, error: messageOf(error) }),
    )
    return () => void (isWanted = false)
  }, [key, id, match, query])
  if (answer?.key !== key) return <p className="muted">Reading the stored page…</p>
  if (answer.error) return <p role="alert">The stored page could not be read: {answer.error}</p>
  return answer.reading ? (
    <Page key={key} reading={answer.reading} />
  ) : (
    <p className="muted">No copy of this page is stored.</p>
  )
}

function Page({ reading }: { reading: Reading }): ReactNode {
  const main = reading.passages.filter(({ role }) => role === 'main')
  const [isWhole, setWhole] = useState(reading.isMatchOutside || !main.length)
  const [shown, setShown] = useState(PASSAGES_AT_A_TIME)
  const [current, setCurrent] = useState(-1)
  const article = useRef<HTMLElement>(null)
  const passages = isWhole ? reading.passages : main
  const matching = [...passages.keys()].filter((i) => passages[i]!.runs.some((run) => run.isMatch))

  function showNext(): void {
    const next = matching.find((i) => i > current) ?? matching[0]!
    setCurrent(next)
    setShown(Math.max(shown, next + 20))
    requestAnimationFrame(() =>
      article.current?.children[next]?.querySelector('mark')?.scrollIntoView({ block: 'center' }),
    )
  }

  function toggle(): void {
    setWhole(!isWhole)
    setCurrent(-1)
  }

  return (
    <section className="stack" aria-label="Stored text">
      <Facts reading={reading} />
      <p className="row reader-bar">
        {main.length > 0 && main.length < reading.passages.length ? (
          <button className="link" onClick={toggle}>
            {isWhole ? 'Show main text' : 'Show whole page'}
          </button>
        ) : (
          <span className="muted">{passages.length ? 'Whole page' : 'The page has no text.'}</span>
        )}
        {matching.length > 0 && (
          <button className="link" onClick={showNext}>
            Next match
          </button>
        )}
      </p>
      {isWhole && reading.isMatchOutside && <p className="muted">A match lies outside the main text.</p>}
      <article className="reader" ref={article} lang={reading.language ?? undefined}>
        {passages.slice(0, shown).map((passage, i) => (
          <Paragraph key={i} passage={passage} />
        ))}
      </article>
      {passages.length > shown && (
        <button className="link" onClick={() => setShown(shown + PASSAGES_AT_A_TIME)}>
          {plural(passages.length - shown, 'more paragraph')}
        </button>
      )}
    </section>
  )
}

function Facts({ reading: { author, published, modified, language, captured } }: { reading: Reading }): ReactNode {
  const facts = [
    ['By', author],
    ['Published', published],
    ['Modified', modified === published ? null : modified],
    ['In', language && LANGUAGES.of(language)],
    ['Captured', captured?.slice(0, 10)],
  ].filter(([, value]) => value)
  return (
    <ul className="reader-facts muted" aria-label="Facts">
      {facts.map(([name, value]) => (
        <li key={name}>
          {name} <bdi>{value}</bdi>
        </li>
      ))}
    </ul>
  )
}

/** By most of its letters: `dir="auto"` goes by the first, and would turn an Arabic sentence that opens with "BBC". */
function directionOf(runs: Run[]): 'rtl' | 'ltr' {
  const text = runs
    .map((run) => run.text)
    .join('')
    .slice(0, 500)
  return (text.match(RIGHT_TO_LEFT)?.length ?? 0) * 2 > (text.match(/\p{L}/gu)?.length ?? 0) ? 'rtl' : 'ltr'
}

function Paragraph({ passage: { kind, role, runs } }: { passage: ShownPassage }): ReactNode {
  const Tag = TAGS[kind]
  return (
    <Tag className={`reader-${kind}`} data-role={role} dir={directionOf(runs)}>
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

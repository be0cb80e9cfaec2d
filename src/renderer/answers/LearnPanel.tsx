// From coded pages to suggestions for all the rest.
import { useState, type ReactNode } from 'react'
import type { Reasons, Suggested } from '../../shared/api/answers'
import { count, plural } from '../../shared/format'
import { accuracyNote, percent } from '../../shared/learning'
import { useAnswer } from '../app/answers'
import { call } from '../app/bridge'
import { configure } from '../app/steering'
import { attempt, notify } from '../app/toasts'
import { useReadOnly } from '../corpus/edits'
import { pickFile } from '../rerank/draft'
import { Section } from '../ui/Section'
import { codePages, learnCode, useLearning } from './learning'
import { PageList } from './PageList'

const CONFIDENCES = [0.95, 0.9, 0.8, 0.7, 0]
const WORDS = 6

export function LearnPanel(): ReactNode {
  const { name: chosen, isOpen } = useLearning()
  const names = useAnswer('answers.pageCodes', isOpen ? undefined : null)
  const name = names?.find((one) => one === chosen) ?? names?.[0]
  if (useReadOnly()) return null
  const loadExamples = (): void =>
    attempt(pickFile('Load examples').then((path) => (path ? learnCode('', path) : undefined)))
  return (
    <details
      className="learning"
      open={isOpen}
      onToggle={({ currentTarget }) => useLearning.setState({ isOpen: currentTarget.open })}
    >
      <summary>Learn a code from examples</summary>
      <section className="stack" aria-label="Learn a code">
        {name === undefined ? (
          <p className="muted">
            Give some pages a code, about 20 for each of two or more values, and it can be suggested for all the rest.
          </p>
        ) : (
          <>
            <div className="row">
              <select
                className="grow"
                aria-label="Code to learn"
                value={name}
                onChange={({ target }) => useLearning.setState({ name: target.value })}
              >
                {names!.map((one) => (
                  <option key={one}>{one}</option>
                ))}
              </select>
              <button className="primary" onClick={() => attempt(learnCode(name))}>
                Learn
              </button>
            </div>
            <Outcome key={name} name={name} />
          </>
        )}
        <button className="link" onClick={loadExamples}>
          Load a table of url and label…
        </button>
      </section>
    </details>
  )
}

function Outcome({ name }: { name: string }): ReactNode {
  const [least, setLeast] = useState(0.9)
  const state = useAnswer('answers.suggested', { name, least })
  if (!state) return null
  const { learnt, coded, doubtful, sure } = state
  if (!learnt)
    return (
      <p className="muted">Coded so far: {coded.map(([value, pages]) => `${value} ${count(pages)}`).join(', ')}.</p>
    )
  async function accept(): Promise<void> {
    await codePages(
      name,
      await call('answers.sure', { name, least }),
      `Accepted suggestions with a confidence of at least ${percent(least)}`,
    )
  }
  return (
    <>
      <p>{accuracyNote(learnt)}</p>
      <Values name={name} state={state} />
      <p className="muted">Every page gets one of these values. If some fit none, code a few as “other”.</p>
      {doubtful.length > 0 && (
        <>
          <Section title="Doubtful: code these next">
            <PageList
              pages={doubtful}
              after={({ url, title, value }) => (
                <select
                  className="compact"
                  aria-label={`${name} of ${title ?? url}`}
                  value=""
                  onChange={({ target }) => attempt(codePages(name, [[url, target.value]]))}
                >
                  <option value="">{value}?</option>
                  {learnt.labels.map(({ label }) => (
                    <option key={label}>{label}</option>
                  ))}
                </select>
              )}
            />
          </Section>
          <div className="row flow">
            <select
              className="grow"
              aria-label="Least confidence"
              value={least}
              onChange={({ target }) => setLeast(Number(target.value))}
            >
              {CONFIDENCES.map((value) => (
                <option key={value} value={value}>
                  {value ? `At least ${percent(value)} sure` : 'All suggestions'}
                </option>
              ))}
            </select>
            <button disabled={!sure} onClick={() => attempt(accept())}>
              Accept {count(sure)}
            </button>
          </div>
        </>
      )}
    </>
  )
}

function Values({ name, state: { learnt, coded, suggested } }: { name: string; state: Suggested }): ReactNode {
  const pagesIn = (tally: [string, number][], label: string): number => new Map(tally).get(label) ?? 0
  async function follow(label: string): Promise<void> {
    if (await configure({ order: 'best', follow: `${name}=${label}` }))
      notify(`The robot now goes first to links that promise “${label}”.`)
  }
  return (
    <ul className="card lines parts">
      {learnt!.labels.map(({ label, words, right, examples }) => (
        <li key={label}>
          <p className="row">
            <strong className="clip grow">{label}</strong>
            <button
              className="link"
              title="Crawl best-first towards pages of this kind"
              aria-label={`Crawl towards ${label}`}
              onClick={() => attempt(follow(label))}
            >
              Crawl towards
            </button>
          </p>
          <p className="muted">
            {count(pagesIn(coded, label))} coded · {count(pagesIn(suggested, label))} suggested
            {learnt!.accuracy !== null && ` · ${count(right)} of ${plural(examples, 'example')} right`}
          </p>
          <p className="wrap">
            {words
              .slice(0, WORDS)
              .map(([word]) => word)
              .join(', ')}
          </p>
        </li>
      ))}
    </ul>
  )
}

/** For the selected page. */
export function PageSuggestions({ url, suggestions }: { url: string; suggestions: Reasons['suggestions'] }): ReactNode {
  const words = useLearning((state) => state.words)
  const readOnly = useReadOnly()
  return suggestions.map(({ name, value, confidence }) => (
    <div key={name} className="card row">
      <p className="grow wrap">
        Suggested {name}: <strong>{value}</strong>, {percent(confidence)} sure
        {words.get(name)?.get(url) && (
          <span className="muted">, by {words.get(name)!.get(url)!.replaceAll(' ', ', ')}</span>
        )}
      </p>
      <button disabled={readOnly} onClick={() => attempt(codePages(name, [[url, value]]))}>
        Accept
      </button>
    </div>
  ))
}

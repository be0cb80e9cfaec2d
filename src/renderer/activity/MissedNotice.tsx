// What the robot has not read, each with the one click that reads it.
import { X } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { plural } from '../../shared/format'
import { describeMissed, type Omission } from '../../shared/missed'
import { isOffline, NOTHING_MISSED, type Gate } from '../../shared/status'
import { useAnswer } from '../app/answers'
import { followShortLinks, readWith, retryFailures, signIn } from '../app/steering'
import { useApp } from '../app/store'
import { attempt } from '../app/toasts'
import { openMenu } from '../ui/Menu'
import { FormTextDialog } from './FormTextDialog'
import './missed.css'

type Action = [label: string, run: (button: Element) => void]

function openGate(gates: Gate[], button: Element): void {
  if (gates.length === 1) return attempt(signIn(gates[0]!.url))
  const items = gates.map(({ site, pages, url }) => ({
    label: `${site} (${plural(pages, 'page')})`,
    run: () => attempt(signIn(url)),
  }))
  openMenu('Sites', button, items)
}

export function MissedNotice(): ReactNode {
  const isRunning = useApp((state) => state.status!.phase === 'running')
  const [dismissed, setDismissed] = useState('')
  return isRunning ? null : <Omissions dismissed={dismissed} onDismiss={setDismissed} />
}

function Omissions({ dismissed, onDismiss }: { dismissed: string; onDismiss(summary: string): void }): ReactNode {
  const { missed, settings, readOnly, origin, period } = useApp((state) => state.status!)
  // The robot's counts, and what it can do about them, are of the period that it crawls.
  const isShown = useApp(({ scoring }) => !period || period === scoring.at)
  const coverage = useAnswer('view.coverage', undefined)
  const [asksForText, setAsksForText] = useState(false)
  const omissions = describeMissed(isShown ? missed : NOTHING_MISSED, settings, coverage)
  const summary = omissions.map(({ text }) => text).join()
  if (!omissions.length || summary === dismissed) return null

  const atGates = (label: string, kind: Gate['kind']): Action | undefined => {
    const gates = missed.gates.filter((gate) => gate.kind === kind)
    // An archive's copy of a sign-in page opens no door.
    return gates.length && origin === 'live' ? [label, (button) => openGate(gates, button)] : undefined
  }
  const actions: Partial<Record<Omission['kind'], Action>> = {
    scripts: ['Render', () => attempt(readWith({ render: 'auto' }))],
    retry: ['Try again', () => attempt(retryFailures())],
    login: atGates('Sign in…', 'login'),
    consent: atGates('Answer it…', 'consent'),
    'short-links':
      settings.shortLinks && !isOffline(origin) ? undefined : ['Follow them', () => attempt(followShortLinks())],
    pdfs: ['Read PDFs', () => attempt(readWith({ pdf: true }))],
    forms: ['Fill in forms…', () => setAsksForText(true)],
  }

  return (
    <>
      <div className="notice missed row" role="group" aria-label="Not read">
        <ul className="grow">
          {omissions.map(({ kind, text }) => {
            const [label, run] = (!readOnly && (isShown || isOffline(origin)) && actions[kind]) || []
            return (
              <li key={text}>
                {text}{' '}
                {run && (
                  <button className="link" onClick={({ currentTarget }) => run(currentTarget)}>
                    {label}
                  </button>
                )}
              </li>
            )
          })}
        </ul>
        <button className="quiet" aria-label="Hide what was not read" onClick={() => onDismiss(summary)}>
          <X size={14} />
        </button>
      </div>
      {asksForText && <FormTextDialog onClose={() => setAsksForText(false)} />}
    </>
  )
}

import type { ReactNode } from 'react'
import { create } from 'zustand'
import { Dialog } from './Dialog'

interface Question {
  title: string
  text: string
  yes: string
}

const useQuestion = create<{ open: (Question & { answer(yes: boolean): void }) | null }>(() => ({ open: null }))

export function confirm(question: Question): Promise<boolean> {
  return new Promise<boolean>((answer) => useQuestion.setState({ open: { ...question, answer } })).finally(() =>
    useQuestion.setState({ open: null }),
  )
}

export function ConfirmHost(): ReactNode {
  const open = useQuestion((state) => state.open)
  if (!open) return null
  return (
    <Dialog title={open.title} onClose={() => open.answer(false)}>
      <p>{open.text}</p>
      <div className="row" style={{ justifyContent: 'end' }}>
        <button className="primary" onClick={() => open.answer(false)}>
          Go back
        </button>
        <button onClick={() => open.answer(true)}>{open.yes}</button>
      </div>
    </Dialog>
  )
}

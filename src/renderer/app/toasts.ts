import { create } from 'zustand'
import { messageOf } from '../../shared/errors'

export interface Toast {
  id: number
  text: string
  isError: boolean
  action?: { label: string; run(): unknown }
}

const SHOWN_MS = 8000
const MOST = 4

export const useToasts = create<{ toasts: Toast[] }>(() => ({ toasts: [] }))
let nextId = 0

export function dismiss(id: number): void {
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((toast) => toast.id !== id) }))
}

/** An error stays until it is dismissed. */
export function notify(text: string, { isError = false, action }: Partial<Omit<Toast, 'id' | 'text'>> = {}): void {
  const id = nextId++
  useToasts.setState(({ toasts }) => ({
    toasts: [...toasts.filter((toast) => toast.text !== text), { id, text, isError, action }].slice(-MOST),
  }))
  if (!isError) setTimeout(() => dismiss(id), SHOWN_MS)
}

/** Starts work that nobody waits for, and shows its error if it fails. */
export function attempt(work: Promise<unknown>): void {
  work.catch((error: unknown) => notify(messageOf(error), { isError: true }))
}

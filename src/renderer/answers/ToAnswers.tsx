import { useEffect, type ReactNode } from 'react'
import './answers.css'
import { goToAnswers } from './focus'

/** The next stop of Tab after the query, seen only then. The down arrow in the query does the same. */
export function ToAnswers(): ReactNode {
  useEffect(() => {
    const onKey = ({ key, target, isComposing }: KeyboardEvent): void => {
      if (key === 'ArrowDown' && !isComposing && (target as Element).id === 'query') goToAnswers()
    }
    addEventListener('keydown', onKey)
    return () => removeEventListener('keydown', onKey)
  }, [])
  return (
    <button className="to-answers primary" onClick={goToAnswers}>
      Go to the best pages (↓)
    </button>
  )
}

import { useSyncExternalStore } from 'react'
import type { Theme } from '../../shared/map/colours'

const dark = matchMedia('(prefers-color-scheme: dark)')

function subscribe(onChange: () => void): () => void {
  dark.addEventListener('change', onChange)
  return () => dark.removeEventListener('change', onChange)
}

export function useTheme(): Theme {
  return useSyncExternalStore(subscribe, () => (dark.matches ? 'dark' : 'light'))
}

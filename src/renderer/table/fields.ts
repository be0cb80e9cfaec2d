import { useAnswer } from '../app/answers'
import type { FieldState, Level } from '../../shared/fields'

const NONE: Record<Level, FieldState[]> = { pages: [], sites: [] }

/** The fields of the open crawl. None until they have come. */
export function useFields(): Record<Level, FieldState[]> {
  return useAnswer('view.fields', undefined) ?? NONE
}

/** What a tooltip says about a field. */
export function explain({ about, caveat }: FieldState): string {
  return caveat ? `${about} ${caveat}` : about
}

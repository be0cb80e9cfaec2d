import { diffArrays, diffWordsWithSpace } from 'diff'
import type { PageDiff, TextPart } from '../../shared/changes'
import { linkChanges, type Snapshot } from './snapshot'

type Wording = Pick<Snapshot, 'title' | 'blocks'>

/** The search costs the square of this, so past it a text counts as rewritten. */
const MAX_EDITS = { blocks: 3000, words: 600 }
const CONTEXT = 90
const LITTLE_WORD = 3
const SHOWN = { passages: 200, characters: 20_000, links: 500 }

const NO_WORDING: Wording = { title: null, blocks: [] }

export function pageDiff(before: Snapshot | null, after: Snapshot | null): PageDiff {
  const all = passages(before ?? NO_WORDING, after ?? NO_WORDING)
  const { added, removed } = linkChanges(before, after)
  const lengthOf = (parts: TextPart[]): number => parts.reduce((most, { text }) => Math.max(most, text.length), 0)
  return {
    passages: all
      .slice(0, SHOWN.passages)
      .map((parts) => parts.map(({ kind, text }) => ({ kind, text: text.slice(0, SHOWN.characters) }))),
    links: { added: added.slice(0, SHOWN.links), removed: removed.slice(0, SHOWN.links) },
    isCut:
      all.length > SHOWN.passages ||
      all.some((parts) => lengthOf(parts) > SHOWN.characters) ||
      Math.max(added.length, removed.length) > SHOWN.links,
  }
}

/** Compares by blocks first and then by words, which keeps long pages quick. */
export function passages(earlier: Wording, later: Wording): TextPart[][] {
  const [before, after] = [earlier.blocks, later.blocks]
  const steps = diffArrays(before, after, { maxEditLength: MAX_EDITS.blocks }) ?? [
    { removed: true, added: false, value: before },
    { removed: false, added: true, value: after },
  ]
  const parts: TextPart[] = []
  let old = ''
  let fresh = ''
  for (const { added, removed, value } of [...steps, { added: false, removed: false, value: [] }]) {
    const text = value.map((block) => `${block}\n`).join('')
    if (removed) old += text
    else if (added) fresh += text
    else {
      parts.push(...byWords(old, fresh), { kind: 'same', text })
      old = fresh = ''
    }
  }
  return [...split(byWords(earlier.title ?? '', later.title ?? '')), ...split(parts)]
}

function byWords(old: string, fresh: string): TextPart[] {
  const steps = old && fresh ? diffWordsWithSpace(old, fresh, { maxEditLength: MAX_EDITS.words }) : undefined
  const parts = steps?.map(({ added, removed, value }): TextPart => ({
    kind: added ? 'added' : removed ? 'removed' : 'same',
    text: value,
  }))
  const kept = parts?.reduce((sum, { kind, text }) => sum + (kind === 'same' ? text.trim().length : 0), 0) ?? 0
  // Two texts that share only the odd word are easier to read whole.
  if (parts && kept * 4 >= Math.min(old.length, fresh.length)) return inStretches(parts)
  return [
    { kind: 'removed', text: old },
    { kind: 'added', text: fresh },
  ]
}

/** A space or a little word that two wordings share would cut both into single words. */
function inStretches(parts: TextPart[]): TextPart[] {
  const stretches: TextPart[] = []
  let [removed, added] = ['', '']
  for (const [i, { kind, text }] of [...parts, { kind: 'same', text: '' }].entries()) {
    const isBetween = i > 0 && i < parts.length - 1 && text.trim().length <= LITTLE_WORD
    if (kind === 'same' && !isBetween) {
      stretches.push({ kind: 'removed', text: removed }, { kind: 'added', text: added }, { kind, text })
      removed = added = ''
      continue
    }
    if (kind !== 'added') removed += text
    if (kind !== 'removed') added += text
  }
  return stretches
}

/** Breaks at each long stretch of unchanged text, and keeps only its ends. */
function split(parts: readonly TextPart[]): TextPart[][] {
  const joined: TextPart[] = []
  for (const part of parts) {
    if (joined.at(-1)?.kind === part.kind) joined.at(-1)!.text += part.text
    else if (part.text) joined.push({ ...part })
  }
  const found: TextPart[][] = [[]]
  for (const part of joined) {
    if (part.kind !== 'same' || part.text.length <= 2 * CONTEXT) {
      found.at(-1)!.push(part)
      continue
    }
    found.at(-1)!.push({ kind: 'same', text: `${part.text.slice(0, CONTEXT).replace(/(?<=\S)\s\S*$/, '')} …` })
    found.push([{ kind: 'same', text: `… ${part.text.slice(-CONTEXT).replace(/^\S*\s(?=\S)/, '')}` }])
  }
  return found.filter((passage) => passage.some(({ kind }) => kind !== 'same'))
}

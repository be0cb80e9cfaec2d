// Results in JSON or JSON Lines. Every engine wraps its list differently, so the list is looked for.
import { count } from '../../../shared/format'
import { isObject, parseJson, type JsonObject } from '../json'
import { addressIn, linesOf } from '../lines'
import { entryOf, positionOf, type Entry } from './fields'

const MAX_NESTING = 6
const LIST_NAME = /^(?:organic|results?$|items$|hits$|docs$|value$)/i

const isAddress = (value: unknown): value is string => typeof value === 'string' && /^\s*https?:\/\//i.test(value)

export function jsonEntries(text: string, name: string): Entry[] {
  const lines = linesOf(text).filter((line) => line.trim())
  const isLines = lines.length > 1 && lines.every((line) => /^\s*\{.*\}\s*$/s.test(line))
  return entriesIn(
    isLines ? lines.map((line, i) => parseJson(line, `${name}, record ${i + 1},`)) : parseJson(text, name),
    0,
  )
}

function entriesIn(value: unknown, depth: number): Entry[] {
  if (depth > MAX_NESTING) return []
  if (Array.isArray(value)) {
    const entries = value.map((item, i) => toEntry(item, `result ${count(i + 1)}`))
    if (entries.some(({ url }) => addressIn(url))) return entries
    // One object for each topic, or for each page of results.
    return value.flatMap((item) => entriesIn(item, depth + 1))
  }
  if (!isObject(value)) return []
  const pairs = Object.entries(value)
  if (pairs.some(([key]) => isAddress(key))) return entriesIn(pairs, depth)

  const lists = pairs
    .map(([key, part]) => ({ key, entries: entriesIn(part, depth + 1) }))
    .filter(({ entries }) => entries.length)
  const named = lists.filter(({ key }) => LIST_NAME.test(key))
  if (!named.length && lists.length === pairs.length && lists.every(({ key }) => /\d/.test(key))) {
    return lists.flatMap(({ key, entries }) => entries.map((entry) => ({ ...entry, topic: key })))
  }
  const [longest] = (named.length ? named : lists).sort((a, b) => b.entries.length - a.entries.length)
  if (!longest) return depth === 0 && urlOf(value) ? [toEntry(value, 'result 1')] : []
  const topic = pairs[positionOf('topic', Object.keys(value))]?.[1]
  return longest.entries.map((entry) => ({ ...entry, topic: entry.topic ?? (isObject(topic) ? undefined : topic) }))
}

function toEntry(item: unknown, where: string): Entry {
  if (Array.isArray(item) && typeof item[0] === 'string' && item.length <= 2)
    return { where, url: item[0], score: item[1] }
  if (!isObject(item)) return { where, url: typeof item === 'string' ? item : '' }
  // Some engines keep the document's own fields one level down.
  const fields: JsonObject = Object.assign({}, ...Object.values(item).filter(isObject), item)
  return entryOf(where, urlOf(item) || urlOf(fields), Object.keys(fields), Object.values(fields))
}

function urlOf(fields: JsonObject): string {
  const values = Object.values(fields)
  const named = values[positionOf('url', Object.keys(fields))]
  const ids = Object.entries(fields).filter(([key]) => !/icon|image|thumb|next|prev/i.test(key))
  return typeof named === 'string' ? named : (ids.map(([, value]) => value).find(isAddress) ?? '')
}

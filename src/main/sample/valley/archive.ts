// A small web archive with three years of the valley. It answers as the Wayback Machine does.
import { SAMPLE_ARCHIVE } from '../../../shared/archive'
import { NOT_FOUND, pick, redirect, type Reply } from '../reply'
import { NEUTRALS, valleyPages, type Era } from './pages'

interface Year extends Era {
  /** The percentage of sites that the archive did not visit. */
  missed: number
}

export const YEARS: Year[] = [
  { year: 2012, division: 0, missed: 0 },
  { year: 2016, division: 0.7, missed: 20 },
  { year: 2020, division: 1, missed: 0 },
]

interface Capture {
  time: number
  reply: Reply
}

const stampOf = (time: number): string => new Date(time).toISOString().replace(/\D/g, '').slice(0, 14)
const timeOf = (stamp: string): number => Date.parse(stamp.replace(/(....)(..)(..)(..)(..)(..)/, '$1-$2-$3T$4:$5:$6Z'))

function allCaptures(): Map<string, Capture[]> {
  const captures = new Map<string, Capture[]>()
  for (const era of YEARS) {
    for (const [url, reply] of valleyPages(era)) {
      const { origin } = new URL(url)
      const isNeutral = NEUTRALS.some((site) => site.url === url)
      if (!isNeutral && pick(`${origin} missed`, 100) < era.missed) continue
      const time = Date.UTC(era.year, 1, 1 + pick(origin + era.year, 300), 9, pick(url, 60))
      captures.set(url, [...(captures.get(url) ?? []), { time, reply }])
    }
  }
  return captures
}

/** Gives the function that answers for an address in the archive. */
export function createArchive(): (address: string) => Reply {
  const captures = allCaptures()
  return (address) => {
    const [, stamp = '', flag = '', url = ''] = /^(\d{14})(id_)?\/(.*)/.exec(address.slice(SAMPLE_ARCHIVE.length)) ?? []
    const distance = ({ time }: Capture): number => Math.abs(time - timeOf(stamp))
    const nearest = captures.get(url)?.toSorted((a, b) => distance(a) - distance(b))[0]
    if (!nearest) return NOT_FOUND
    if (distance(nearest)) return redirect(`${SAMPLE_ARCHIVE}${stampOf(nearest.time)}${flag}/${url}`, 302)
    const { status, headers, body } = nearest.reply
    const captured = new Date(nearest.time).toUTCString()
    return { status, headers: { 'content-type': headers['content-type']!, 'memento-datetime': captured }, body }
  }
}

// A crawl in the terminal.
import { describeMissed } from '../../shared/missed'
import type { CrawlResult } from '../api'
import { describeCounts, type RunOptions } from '../api/crawl-run'
import { controlled } from './control'
import { keepAwake } from './crawl-awake'
import { holdInterrupt, interrupt, say } from './terminal'

/** The options of a command that crawls, ready for the library. */
export function crawling<Options extends RunOptions>(options: Options): Options {
  holdInterrupt()
  keepAwake()
  // The environment keeps a password out of the process list and the shell's history.
  const login = [...(options.login ?? []), ...(process.env['ORBWEAVER_LOGIN']?.match(/\S+/g) ?? [])]
  const depth = String(options.depth) === 'none' ? null : options.depth
  return controlled({ ...options, depth, login: login.length ? login : undefined, onCrawled: reportEnd })
}

export function reportEnd({
  file,
  seconds,
  notice,
  phase,
  counts,
  seedProblems,
  missed,
  settings,
  coverage,
}: CrawlResult): void {
  say(`${describeCounts(counts)} in ${seconds.toFixed(1)} s. Saved in ${file}.`)
  if (notice?.isFault) return
  for (const { text, flag } of describeMissed(missed, settings, coverage))
    say(flag ? `${text} To read more: orbweaver resume ${file} ${flag}` : text)
  if (notice) say(notice.text)
  else if (phase !== 'finished') say(`Paused. Go on with: orbweaver resume ${file}`)
  else if (!counts.fetched) for (const text of seedProblems) say(text)
  if (interrupt.aborted && phase !== 'finished') process.exitCode = 130
}

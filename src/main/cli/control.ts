// The library's callbacks, as a terminal answers them.
import { count } from '../../shared/format'
import type { Control } from '../api'
import { inspect } from '../api/study'
import { flagOf } from './options'
import { interrupt, say, showProgress } from './terminal'

/** The options of a command, ready for the library. Progress is not shown where results go to the same terminal. */
export function controlled<Options extends object>(options: Options): Options & Control {
  const isPrinting = 'output' in options && options.output === '-'
  return {
    ...options,
    signal: interrupt,
    blocking: true,
    nameOption: (key: string) => (key === 'output' ? '-o' : flagOf(key)),
    onWarning: say,
    onProgress: ({ done, total, text }) => {
      if (!isPrinting) showProgress(total ? `${text}: ${count(done)} of ${count(total)}` : text)
    },
  } satisfies Control
}

/** Before any command that takes crawl files. */
export async function inspectCrawls(paths: string[]): Promise<void> {
  for (const path of paths) await inspect(path, controlled({}))
}

import { statSync } from 'node:fs'
import { InputError } from '../../shared/errors'

/** Whether two paths lead to one file, by whatever links or spelling. */
export function isSameFile(a: string, b: string): boolean {
  try {
    const [first, second] = [statSync(a, { bigint: true }), statSync(b, { bigint: true })]
    return first.dev === second.dev && first.ino === second.ino
  } catch {
    return false
  }
}

/** An export must never replace the crawl that it is made from. */
export function protectCrawl(crawl: string, output: string): void {
  if (isSameFile(output, crawl)) throw new InputError(`${output} is the crawl file itself. Choose another name.`)
}

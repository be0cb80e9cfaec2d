// Crawls made from archives in this process, which is much quicker than the command.
import { readFileSync } from 'node:fs'
import { digest } from '../../src/main/crawl/digest'
import { importArchives } from '../../src/main/import/warc/import'
import { doJob } from '../../src/main/runtime/jobs'
import { quietJob } from '../export/warc-records'
import { scratch } from '../support/lab'

export async function importOf(records: Buffer[], options = {}) {
  const file = scratch('crawl.orb')
  const paths = [scratch('in.warc', Buffer.concat(records))]
  const result = await importArchives(quietJob, { paths, output: file, ...options }, { digest })
  const run = (name, args) => doJob(name, args, { ...quietJob, file })
  async function written(format: string, more = {}) {
    const output = scratch('out')
    await run('export', { format, output, ...more })
    return output
  }
  const printed = async (format: string, more = {}) => readFileSync(await written(format, more), 'utf8')
  return { ...result, file, run, written, printed }
}

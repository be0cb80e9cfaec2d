import type { Command } from 'commander'
import { count, plural } from '../../../shared/format'
import { worker, type WorkerOptions } from '../../api/worker'
import { controlled } from '../control'
import { toNumber } from '../options'
import { holdInterrupt, say } from '../terminal'

export default function add(program: Command): void {
  program
    .command('worker')
    .description('fetch, read and render pages for the crawls that use a queue, until Ctrl-C')
    .requiredOption('--queue <URL>', 'a Redis or Valkey server, such as redis://host:6379')
    .option('--name <TEXT>', 'how crawls show this worker (default: machine and process)')
    .option('--concurrency <N>', 'requests and readings at once, for each crawl (default: 16)', toNumber)
    .action(async (options: WorkerOptions) => {
      holdInterrupt()
      const { requests, read, rendered } = await worker(controlled({ ...options, onInfo: say }))
      say(`Stopped after ${plural(requests, 'request')}, ${plural(read, 'page')} read and ${count(rendered)} rendered.`)
    })
}

import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { Worker } from 'node:worker_threads'
import { expect, test } from 'vitest'
import { Thread } from '../../src/main/runtime/thread'

const BUILT = join(import.meta.dirname, '../../out/main')
const workerData = { cancelled: new Int32Array(1) }

test('nothing that a thread loads has a top-level await, in which V8 cannot stop it', async () => {
  const isForProcess = (file) =>
    ['cli.js', 'readers-map-page.js'].includes(file) ||
    readFileSync(join(BUILT, file), 'utf8').includes('from "electron"')
  const files = readdirSync(BUILT).filter((file) => file.endsWith('.js') && !isForProcess(file))
  expect(files).toContain('thread-parse.js')
  // `require` refuses a module if it, or any that it imports, has one.
  const paths = JSON.stringify(files.map((file) => join(BUILT, file)))
  const worker = new Worker(`for (const path of ${paths}) require(path); process.exit(0)`, { eval: true, workerData })
  expect(await once(worker, 'exit')).toEqual([0])
})

test.each(['crawl', 'parse', 'view', 'score', 'job'] as const)(
  'a %s thread that is stopped while it starts loads to its end first',
  async (name) => {
    for (const ms of [0, 20, 60]) {
      const started = once(process, 'worker')
      const thread = new Thread(name, { workerData })
      const messages: unknown[] = []
      ;(await started)[0].on('message', (message) => messages.push(message))
      await setTimeout(ms)
      await thread.terminate()
      expect(messages).toEqual(['loaded'])
    }
  },
)

test('a thread that cannot load is stopped all the same', async () => {
  // Without its data, the job thread throws as it loads.
  const thread = new Thread('job')
  await Promise.all([expect(thread.call('run')).rejects.toThrow('Cancelled'), thread.terminate()])
})

import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { anchors, computed, doc, nonsense, startSite } from '../support/server'
import { lacksRedis, startRedis } from './redis'

const CLI = join(import.meta.dirname, '../../out/main/cli.js')
const PAGES = 12

function start(...args: string[]) {
  const child = spawn(process.execPath, [CLI, ...args], { env: { ...process.env, no_proxy: '*' } })
  onTestFinished(() => void child.kill('SIGKILL'))
  const ended = Promise.all([once(child, 'close'), child.stderr.toArray()])
  return { child, said: ended.then(([[status], text]) => `${text.join('')}status ${status}`) }
}

test.skipIf(lacksRedis)('a killed coordinator and a killed worker lose no page', { timeout: 180_000 }, async () => {
  const folder = mkdtempSync(join(tmpdir(), 'orbweaver-workers-'))
  const pageAt = computed(({ pathname }) => {
    const n = Number(pathname.slice(1))
    return doc(nonsense(n), n < PAGES ? anchors(`/${n + 1}`) : '')
  })
  const [redis, site] = await Promise.all([startRedis(), startSite({ '*': pageAt })])
  onTestFinished(async () => {
    await Promise.all([redis.stop(), site.close()])
    rmSync(folder, { recursive: true, force: true })
  })
  /** Runs `action` in place of the first answer to this path. */
  const at = (path: string, action: () => unknown) => (site.routes[path] = () => (delete site.routes[path], action()))

  const file = join(folder, 'shared.orb')
  const queue = ['--queue', redis.url]
  let worker = start('worker', ...queue)
  const crawl = start('crawl', site.url('/1'), '-o', file, '--delay', '0', '--per-host', '2', ...queue)
  at('/4', () => crawl.child.kill('SIGKILL'))
  at('/8', () => {
    worker.child.kill('SIGKILL')
    worker = start('worker', ...queue)
  })
  await crawl.said
  expect(await start('resume', file, ...queue).said).toMatch(/does not answer[^]*12 pages in[^]*status 0/)
  worker.child.kill('SIGINT')
  expect(await worker.said).toMatch(/Stopped after \d+ requests[^]*status 0/)
})

// What a unit test works with: sites, a scratch folder and the real command line. All is tidied up after the test.
import { spawn } from 'node:child_process'
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished } from 'vitest'
import { startSite, type Routes } from './server'

const CLI = join(import.meta.dirname, '../../out/main/cli.js')

export async function site(routes: Routes, options?: Parameters<typeof startSite>[1]) {
  const started = await startSite(routes, options)
  onTestFinished(() => started.close())
  return started
}

/** A path in a new scratch folder, with this content if any is given. */
export function scratch(name: string, content?: string | Uint8Array) {
  const folder = mkdtempSync(join(tmpdir(), 'orbweaver-test-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  if (content !== undefined) writeFileSync(join(folder, name), content)
  return join(folder, name)
}

/** Runs while `folder` cannot be written to. Root could write all the same, so it steps down for the time. */
export async function withoutRoot<Result>(folder: string, run: () => Result) {
  const isRoot = process.geteuid?.() === 0
  chmodSync(folder, 0o555)
  if (isRoot) process.seteuid!(65_534)
  try {
    return await run()
  } finally {
    if (isRoot) process.seteuid!(0)
    chmodSync(folder, 0o755)
  }
}

export function startCli(args: unknown[], env: Record<string, string> = {}) {
  // A proxy of the machine that runs the tests must not get their requests.
  const own = Object.entries(process.env).filter(([name]) => !/_proxy$/i.test(name))
  const child = spawn(process.execPath, ['--disable-warning=ExperimentalWarning', CLI, ...args.map(String)], {
    env: { ...Object.fromEntries(own), ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  })
  onTestFinished(() => void child.kill('SIGKILL'))
  const ended = Promise.all([
    // The name of a signal says more than a status of null.
    new Promise<number | string | null>((done) => child.on('close', (status, signal) => done(status ?? signal))),
    child.stdout.setEncoding('utf8').toArray(),
    child.stderr.setEncoding('utf8').toArray(),
  ]).then(([status, stdout, stderr]) => ({ status, stdout: stdout.join(''), stderr: stderr.join('') }))
  return { child, ended }
}

export const tryCli = (...args: unknown[]) => startCli(args).ended

/** Runs a command that must succeed. */
export async function cli(...args: unknown[]) {
  const result = await tryCli(...args)
  expect(result.status, result.stderr).toBe(0)
  return result
}

export async function exported(file: string, ...scoring: unknown[]) {
  const json = JSON.parse((await cli('export', file, '--format', 'json', '-o', '-', ...scoring)).stdout)
  const node = (id: string) => json.nodes.find((candidate) => candidate.id === id)
  const edge = (source: string, target: string) => json.edges.find((e) => e.source === source && e.target === target)
  return { ...json, node, edge, pages: json.nodes.filter(({ state }) => state === 'fetched') }
}

/** Crawls without delay, and returns the export with the crawl's `file` and `stderr`. */
export async function crawled(...args: unknown[]) {
  const file = scratch('crawl.orb')
  const { stderr } = await cli('crawl', '--delay', 0, ...args, '-o', file)
  return { ...(await exported(file)), file, stderr }
}

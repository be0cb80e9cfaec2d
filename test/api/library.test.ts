import { execFile } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { crawl, open } from '../../src/main/api'
import { scratch, site } from '../support/lab'
import { anchors, doc } from '../support/server'

const ROOT = join(import.meta.dirname, '../..')
const EXAMPLES = [...readFileSync(join(ROOT, 'docs/library.md'), 'utf8').matchAll(/```js\n(.*?)```/gs)].map(
  ([, code]) => code,
)
const RIVERS = { '/': doc('Home', anchors('/a')), '/a': doc('Rivers', 'Of rivers and lakes') }

/** A project that has the package installed. */
function project() {
  const folder = dirname(scratch('package.json', '{"type":"module"}'))
  mkdirSync(join(folder, 'node_modules'))
  symlinkSync(ROOT, join(folder, 'node_modules/orbweaver'), 'junction')
  return folder
}

const node = (cwd: string, ...args: string[]) => promisify(execFile)(process.execPath, args, { cwd })

test('the examples in the manual run, and print what they say', async () => {
  const [web, folder] = [await site(RIVERS), project()]
  const printed: string[] = []
  for (const code of EXAMPLES) {
    const local = code.replace('https://example.org/', web.url())
    const { stdout, stderr } = await node(folder, '--input-type=module', '-e', local)
    for (const [, said] of code.matchAll(/console\.log.* \/\/ (.*)/g)) expect(stdout).toContain(said)
    expect(stderr).not.toContain('Warning')
    printed.push(stdout)
  }
  expect(printed[0]).toContain(`1 ${web.url('/a')} 1\n2 ${web.url()} 0.2`)
  expect(existsSync(join(folder, 'study.gexf'))).toBe(true)
})

test('the types accept the examples, and refuse a misspelt option', async () => {
  const folder = project()
  await node(ROOT, 'scripts/types.js')
  const sources = [...EXAMPLES, `import { crawl } from 'orbweaver'\nawait crawl({ output: 'a.orb', maxPage: 1 })`]
  sources.forEach((code, i) => writeFileSync(join(folder, `${i}.ts`), code))
  writeFileSync(join(folder, 'tsconfig.json'), '{"compilerOptions":{"module":"nodenext","strict":true,"noEmit":true}}')
  const { stdout } = await node(folder, join(ROOT, 'node_modules/typescript/bin/tsc')).catch((error) => error)
  expect(stdout.trim().split('\n')).toEqual([expect.stringMatching(`^${EXAMPLES.length}.ts.*'maxPage' does not exist`)])
})

test('an older Node is refused in a sentence', async () => {
  const code = `Object.defineProperty(process.versions, 'node', { value: '22.12.0' })
    import('orbweaver').catch((error) => console.log(error.message))`
  expect((await node(project(), '-e', code)).stdout).toMatch(/^Orbweaver as a library needs Node 24 or later/)
})

test('a wrong or unknown option is refused by its own name, before anything is made', async () => {
  const options = { seeds: ['http://a.invalid/'], output: scratch('a.orb') }
  await expect(crawl({ ...options, maxPages: -1 })).rejects.toThrow(/^maxPages must be a whole number/)
  await expect(crawl({ ...options, maxPage: 1 })).rejects.toThrow('no option maxPage')
  await expect(crawl({ ...options, output: undefined })).rejects.toThrow(/^output must be/)
  expect(existsSync(options.output)).toBe(false)
})

test('a signal cancels a call, and closing a study cancels all of them', async () => {
  const { file } = await crawl({ seeds: [(await site(RIVERS)).url()], output: scratch('a.orb'), delay: 0 })
  const study = await open(file)
  const controller = new AbortController()
  const calls = [study.stats({ signal: controller.signal }), study.stats()]
  const ends = Promise.all(calls.map((call) => call.catch((error) => error.message)))
  controller.abort(new Error('enough'))
  await study.close()
  expect(await ends).toEqual(['enough', `${file} has been closed.`])
  await expect(study.links()).rejects.toThrow('has been closed')
})

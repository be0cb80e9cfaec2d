import { readFileSync } from 'node:fs'
import { expect, onTestFinished, test } from 'vitest'
import { crawl, resume } from '../../src/main/api/crawl'
import { loadScript } from '../../src/main/runtime/script'
import { exported, scratch, site } from '../support/lab'
import { anchors, doc } from '../support/server'

const manual = readFileSync(new URL('../../docs/scripts.md', import.meta.url), 'utf8')
const examples = Array.from(manual.matchAll(/```js\n([^]*?)```/g), (match) => match[1])

test('the manual’s examples steer and code, and resuming runs no script and undoes nothing', async () => {
  const web = await site({
    '/': anchors('/news/2019/old', '/news/2024/new', '/shop'),
    '/shop': doc('Shop', '<link rel="alternate" hreflang="ro"><link rel="alternate" hreflang="de">Tea €4.50, cake €3'),
    '*': doc('News'),
  })
  const [output, script] = [scratch('crawl.orb'), scratch('hooks.mjs', examples.join('\n'))]
  await crawl({ seeds: [web.url()], output, script, delay: 0 })
  const warnings: string[] = []
  await resume(output, { onWarning: (text) => warnings.push(text) })
  expect(web.paths()).toEqual(['/', '/news/2024/new', '/shop'])
  expect(warnings).toEqual([expect.stringMatching(/hooks.mjs .* not given now/)])
  expect((await exported(output)).node(web.url('/shop')).codes).toEqual({ cheapest: '3', translations: 'ro; de' })

  await resume(output, { script: scratch('all.mjs', 'export const shouldFetch = () => true') })
  expect(web.paths().at(-1)).toBe('/news/2019/old')
})

test('a hook that hangs, throws or exits fails alone', async () => {
  const code = `export function shouldFetch({ url }) {
    while (url === 'hang');
    if (url === 'exit') process.exit(3)
    if (url === 'throw') throw new Error('Oh no')
    return url !== 'no'
  }`
  const script = await loadScript(scratch('odd.mjs', code), 3)
  onTestFinished(() => script.close())
  const ask = (url: string) => script.shouldFetch!({ url, depth: 0 }).catch((error) => error.message)
  expect(await Promise.all(['hang', 'no', 'exit', 'throw', 'yes'].map(ask))).toEqual([
    'it took more than 3 s',
    false,
    expect.stringContaining('exit code 3'),
    'Oh no',
    true,
  ])
})

test.each([
  ['export const onpage = () => {}', /neither shouldFetch nor onPage/],
  ['export function (', /cannot be used/],
])('%s is refused, and the file that it would replace is kept', async (code, message) => {
  const output = scratch('crawl.orb', 'earlier')
  const options = { seeds: ['http://a.invalid/'], output, force: true, script: scratch('bad.mjs', code) }
  await expect(crawl(options)).rejects.toThrow(message)
  expect(readFileSync(output, 'utf8')).toBe('earlier')
})

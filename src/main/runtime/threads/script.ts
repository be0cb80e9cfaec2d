// Runs the hooks of the researcher's script.
import type { Codes } from '../../../shared/corpus'
import type { Script, ScriptAddress } from '../../../shared/script'
import type { DigestRequest } from '../../crawl/digest'
import { readRendered, readReply } from '../../readers'
import { yieldToWindow } from '../background'
import { serve } from '../thread'

yieldToWindow()

const MOST = { name: 200, value: 10_000 }

let script: Script

const served = {
  /** Starting the thread does not count against the script's time. */
  ready(): void {},

  /** Returns the hooks that it has. */
  async load(address: string): Promise<string[]> {
    const module = (await import(/* @vite-ignore */ address)) as Script & { default?: Script }
    script = { ...module.default, ...module }
    return (['shouldFetch', 'onPage'] as const).filter((hook) => typeof script[hook] === 'function')
  },

  /** A hook that returns nothing has no objection. */
  shouldFetch: async (address: ScriptAddress): Promise<boolean> =>
    Boolean((await script.shouldFetch!(address)) ?? true),

  async onPage({ url, body, headers, pdf, rendered }: DigestRequest): Promise<Codes> {
    const page =
      rendered === undefined
        ? (await readReply({ url, body, headers, pdf }))!
        : readRendered({ url, headers }, rendered, 'utf-8')
    const html = page.type === 'text' ? '' : page.source
    const codes = (await script.onPage!({ url, title: page.title ?? '', text: page.texts.join('\n'), html })) ?? {}
    if (typeof codes !== 'object' || Array.isArray(codes)) throw new Error('onPage must return an object of codes')
    const given = Object.entries(codes).filter(([, value]) => value !== undefined && value !== null && value !== '')
    const texts = given.map(([name, value]) => [name.trim(), textOf(value)] as const)
    const unfit = texts.find(([name, value]) => !name || name.length > MOST.name || value.length > MOST.value)
    if (unfit)
      throw new Error(`a code needs a name of up to ${MOST.name} characters, and a value of up to ${MOST.value}`)
    return Object.fromEntries(texts)
  },
}
export type ScriptThread = typeof served

function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(textOf).join('; ')
  return value instanceof Date ? value.toISOString() : typeof value === 'object' ? JSON.stringify(value) : String(value)
}

serve(served)

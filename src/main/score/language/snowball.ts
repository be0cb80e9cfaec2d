// Snowball's stemmers, from their package's private bindings, because its entry has a top-level await.
// V8 ends the whole process if a thread is stopped while it evaluates a module that waited for such an await.
import { initSync, Languages, Stemmer } from '../../../../node_modules/multilingual-stemmer/dist/browser/index.js'
import dataUrl from '../../../../node_modules/multilingual-stemmer/dist/browser/index_bg.wasm?url&inline'

let isCompiled = false

function newStemmer(language: Languages): Stemmer {
  if (!isCompiled) initSync({ module: Buffer.from(dataUrl.slice(dataUrl.indexOf(',') + 1), 'base64') })
  isCompiled = true
  return new Stemmer(language)
}

export function snowball(language: keyof typeof Languages): (word: string) => string {
  let stemmer: Stemmer | undefined
  return (word) => (stemmer ??= newStemmer(Languages[language])).stem(word)
}

const NAMES = new Intl.DisplayNames('en', { type: 'language' })
const stemmers = new Map<string, (word: string) => string>()

export function stem(code: string, word: string): string {
  if (!stemmers.has(code)) stemmers.set(code, snowball(NAMES.of(code) as keyof typeof Languages))
  return stemmers.get(code)!(word)
}

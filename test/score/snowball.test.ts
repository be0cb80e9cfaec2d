import { readFileSync } from 'node:fs'
import { Languages, stem } from 'multilingual-stemmer'
import { expect, test } from 'vitest'
import { snowball } from '../../src/main/score/language/snowball'

test.each([
  ['English', 'generalizations'],
  ['German', 'aufeinanderfolgenden'],
  ['Romanian', 'căutărilor'],
  ['Russian', 'важнейшими'],
] as const)('the private bindings stem %s as the package does', (language, word) => {
  expect(snowball(language)(word)).toBe(stem(Languages[language], word))
  expect(snowball(language)(word)).not.toBe(word)
})

test('the package whose private bindings we use is pinned to one version', () => {
  const { dependencies, devDependencies } = JSON.parse(
    readFileSync(new URL('../../package.json', import.meta.url), 'utf8'),
  )
  expect({ ...dependencies, ...devDependencies }['multilingual-stemmer']).toMatch(/^\d+\.\d+\.\d+$/)
})

// What a site's other pages repeat.
import { expect, test } from 'vitest'
import { LINK_CONTEXTS } from '../../src/shared/model'
import { withAnalysis } from '../../src/main/analysis/analysis'
import { documentOf } from '../../src/main/analysis/stored-pages'
import { nodeOf } from '../../src/main/graph/links'
import { linkSentence } from '../../src/main/text/link-sentence'
import { ROOT, studyOf } from '../search/web'
import { prose } from './read'

const PLEA =
  '<p>Our society lives on gifts, and every one of them is doubled by <a href="http://fund.test/">the Silk Fund</a> this year.</p>'
const post = (i: number) =>
  `<title>Post ${i}</title>${prose(`post${i}-`, 2)}<p>It rained. Web ${i} is listed by <a href="http://atlas.test/">the atlas</a> too. We left.</p>${PLEA}`

async function read(pages: [string, string][]) {
  const { file } = await studyOf(Object.fromEntries(pages))
  return withAnalysis({ file }, (analysis) => {
    const { graph, measures } = analysis
    const id = graph.urls.indexOf(`${ROOT}/1`)
    const { offsets, edges } = measures.links
    const positions = [offsets[id], offsets[id] + 1]
    return {
      text: documentOf(analysis, id)!.mainText,
      contexts: positions.map((at) => `${graph.urls[nodeOf(edges[at])]} ${LINK_CONTEXTS[measures.contexts[at]]}`),
      sentence: linkSentence(analysis, id, graph.urls.indexOf('http://atlas.test/')),
    }
  })
}

test('a paragraph that every page has is template, but a source that each cites in its own words is not', async () => {
  const pages = Array.from({ length: 20 }, (_, i): [string, string] => [`/${i}`, post(i)])
  const found = await read(pages)
  expect(found.contexts).toEqual(['http://atlas.test/ text', 'http://fund.test/ template'])
  expect(found.text).toMatch(/^post1-0 .*We left\.$/s)
  expect(found.sentence).toEqual({ before: 'Web 1 is listed by ', anchor: 'the atlas', after: ' too.' })
  expect(await read(pages.toReversed())).toEqual(found)
})

test('copies of one page do not make its text a template', async () => {
  const found = await read(Array.from({ length: 6 }, (_, i): [string, string] => [`/${i}`, post(1)]))
  expect(found.contexts).toEqual(['http://atlas.test/ text', 'http://fund.test/ text'])
  expect(found.text).toContain('Silk Fund')
})

// Scores a graph that comes with its TEXTINFO.
import { validate } from '../../shared/errors'
import { plural } from '../../shared/format'
import { PRESETS, scoringSchema } from '../../shared/scoring'
import { readTextFile } from '../files/read-text'
import { writeWhole } from '../files/write-whole'
import { readingGraph } from '../graph/reading'
import { destinations } from '../graph/redirects'
import type { Job } from '../../shared/job'
import { HyperinfoSearch } from '../score/hyperinfo'
import { isObject, parseJson, type JsonObject } from '../import/json'
import { readNodeLink } from '../import/node-link'

const MAX_GRAPH_BYTES = 500 * 1024 * 1024

/** Returns warnings. The factors stored in the graph hold unless the job has others. */
export async function scoreGraph(job: Job, path: string, output: string): Promise<string[]> {
  const graph = readNodeLink(parseJson(await readTextFile(path, MAX_GRAPH_BYTES), path), path)
  const { document, nodes, links, isPage, textinfo, site, siteless } = graph
  const about = isObject(document['graph']) ? document['graph'] : {}
  const stored = isObject(about['scoring']) ? about['scoring'] : {}
  const factors = validate(
    scoringSchema.pick({ fIn: true, fOut: true, k: true }),
    { ...PRESETS.default.factors, ...stored, ...job.scoring },
    (key) => `${path}: graph.scoring.${key}`,
  )

  const search = new HyperinfoSearch(readingGraph(links, destinations(links), isPage, site), textinfo, factors)
  for (const done of search.scoreAll()) job.progress(done, nodes.length, 'Scoring')
  const { low, high } = search.work
  nodes.forEach((node, i) => {
    const scores = {
      textinfo: textinfo[i],
      hyperinfo: low[i],
      hyperinfoMax: high[i],
      information: textinfo[i]! + low[i]!,
    }
    for (const [key, value] of Object.entries(scores)) node[key] = isPage[i] ? value : null
  })
  await writeWhole(output, lines({ ...document, graph: { ...about, scoring: { ...stored, ...factors } } }), job.signal)

  if (!siteless || factors.fIn === factors.fOut) return []
  return [`No address and no "site" is given for ${plural(siteless, 'page')}, so links among them count as inner.`]
}

/** One node or edge on each line. */
function* lines(document: JsonObject): Generator<string> {
  let separator = '{'
  for (const [key, value] of Object.entries(document)) {
    yield `${separator}${JSON.stringify(key)}:`
    separator = ',\n'
    if (Array.isArray(value) && value.length) {
      for (const [i, item] of value.entries()) yield `${i ? ',' : '['}\n${JSON.stringify(item)}`
      yield '\n]'
    } else {
      yield JSON.stringify(value)
    }
  }
  yield '}\n'
}

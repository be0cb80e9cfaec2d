import { readFileSync } from 'node:fs'
import { importArchives, open } from '../../src/main/api'
import { editCorpus } from '../../src/main/corpus/edit'
import { CrawlWriter } from '../../src/main/store/writer'
import type { CorpusEdit } from '../../src/shared/corpus'
import { scratch } from '../support/lab'

/** A study from these files, by name. */
export async function opened(files: Record<string, string | Uint8Array>, scoring = {}) {
  const file = scratch('network.orb')
  const paths = Object.entries(files).map(([name, content]) => scratch(name, content))
  const warnings: string[] = []
  await importArchives(paths, { output: file, blocking: true, onWarning: (text) => warnings.push(text), ...scoring })
  const study = await open(file, { blocking: true, onWarning() {} })
  async function write(format, options = {}) {
    const output = scratch('export')
    await study.export({ format, output, sites: format !== 'report', ...options })
    return readFileSync(output, 'utf8')
  }
  const json = async (options = {}) => JSON.parse(await write('json', options))
  function change(run: (writer: CrawlWriter) => unknown) {
    const writer = CrawlWriter.open(file)
    run(writer)
    writer.commit()
    writer.close()
  }
  return {
    file,
    study,
    warnings,
    write,
    json,
    change,
    edges: async (options = {}) => edgesOf(await json(options)),
    edit: (...edits: CorpusEdit[]) => change((writer) => edits.forEach((edit) => editCorpus(writer, edit, 0))),
  }
}

export const edgesOf = ({ edges }) => edges.map(({ source, target, count }) => `${source} > ${target} ${count}`).sort()

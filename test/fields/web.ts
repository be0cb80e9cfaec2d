// Crawl files of made-up webs, built by import so that no server is needed.
import { readFileSync } from 'node:fs'
import { importArchives, open } from '../../src/main/api'
import { editCorpus } from '../../src/main/corpus/edit'
import { CrawlWriter } from '../../src/main/store/writer'
import type { CorpusEdit } from '../../src/shared/corpus'
import { http, record } from '../export/warc-records'
import { scratch } from '../support/lab'
import { doc } from '../support/server'

/** The body of each page by its address. A body that is itself an address makes a redirect. */
export async function imported(pages: Record<string, string>) {
  const records = Object.entries(pages).map(([url, body]) =>
    record('response', '', body.startsWith('http') ? http('', `Location: ${body}\r\n`, 301) : http(doc(url, body)), {
      'WARC-Target-URI': url,
    }),
  )
  const file = scratch('web.orb')
  const warnings: string[] = []
  const control = { blocking: true, onWarning: (text: string) => warnings.push(text) }
  await importArchives([scratch('web.warc', Buffer.concat(records))], { output: file, ...control })
  const study = await open(file, control)
  async function write(format, options = {}) {
    const output = scratch('export')
    await study.export({ format, output, ...options })
    return (name = '') => readFileSync(output + name, 'utf8')
  }
  function change(run: (writer: CrawlWriter) => unknown) {
    const writer = CrawlWriter.open(file)
    try {
      run(writer)
      writer.commit()
    } finally {
      writer.close()
    }
  }
  return {
    file,
    study,
    warnings,
    write,
    change,
    json: async (options = {}) => JSON.parse((await write('json', options))()),
    edit: (...edits: CorpusEdit[]) => change((writer) => edits.forEach((edit) => editCorpus(writer, edit, 0))),
  }
}

export const code = (on: 'site' | 'page', name: string, values: Record<string, string>): CorpusEdit => ({
  kind: 'code',
  on,
  name,
  values: Object.entries(values),
})

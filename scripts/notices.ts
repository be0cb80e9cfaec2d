// Writes the licence notices of the libraries in a bundle beside it, and so into every package.
// Vite's own `build.license` leaves out the libraries of web workers, and Apache's NOTICE files.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Plugin } from 'vite'

const PACKAGE_FOLDER = /^[^\0].*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/
const NOTICE_FILE = /^(?:licen[cs]e|copying|notice)/i

/** `collect` goes into each build that makes part of the bundle, and `write` into the outermost. */
export function notices(): { collect: Plugin; write: Plugin } {
  const folders = new Set<string>()
  return {
    collect: {
      name: 'collect-notices',
      renderChunk(_, { moduleIds }) {
        for (const id of moduleIds) for (const folder of PACKAGE_FOLDER.exec(id) ?? []) folders.add(folder)
      },
    },
    write: {
      name: 'write-notices',
      generateBundle() {
        const source = ['# Libraries in this folder', ...[...folders].map(noticeOf).sort()].join('\n\n')
        this.emitFile({ type: 'asset', fileName: 'LICENSES.md', source: `${source}\n` })
      },
    },
  }
}

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8').trim()
  const { name, version, license } = JSON.parse(read('package.json'))
  const files = readdirSync(folder, { withFileTypes: true }).filter((it) => it.isFile() && NOTICE_FILE.test(it.name))
  return [`## ${name} ${version} (${license})`, ...files.map((file) => read(file.name))].join('\n\n')
}

// Serves a folder of documentation, such as Debian installs, as a web site.
import { readFile, stat } from 'node:fs/promises'
import type { RequestListener } from 'node:http'
import { extname, join, normalize } from 'node:path'

const TYPES = { '.html': 'text/html', '.css': 'text/css', '.svg': 'image/svg+xml', '.txt': 'text/plain' }

export const folderRoute =
  (root: string): RequestListener =>
  async (request, response) => {
    try {
      const { pathname } = new URL(request.url!, 'http://localhost')
      let file = join(root, normalize(decodeURIComponent(pathname)))
      if ((await stat(file)).isDirectory()) {
        if (!pathname.endsWith('/')) return response.writeHead(301, { location: `${pathname}/` }).end()
        file = join(file, 'index.html')
      }
      const body = await readFile(file)
      const type = TYPES[extname(file)] ?? 'application/octet-stream'
      response.writeHead(200, { 'content-type': type, 'content-length': body.length }).end(body)
    } catch {
      response.writeHead(404).end()
    }
  }

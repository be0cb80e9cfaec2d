// A server in a process of its own, so that its work is not counted as a crawler's. Prints its port.
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { folderRoute } from '../test/support/doc-trees.ts'
import { generatedWeb } from '../test/support/generated-web.ts'

const what = JSON.parse(process.argv[2])
const server = createServer(
  { keepAliveTimeout: 60_000 },
  typeof what === 'string' ? folderRoute(what) : generatedWeb(what),
)
server.listen({ port: 0, host: '127.0.0.1', backlog: 4096 }, () => console.log((server.address() as AddressInfo).port))

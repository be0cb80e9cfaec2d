import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Shape } from '../test/support/generated-web.ts'
import { startSite } from '../test/support/server.ts'
import { isInstalled, SCRATCH } from './measure.ts'

export const TREES = {
  'postgresql-doc-15': '/usr/share/doc/postgresql-doc-15/html',
  'openjdk-17-doc': '/usr/share/doc/openjdk-17-doc/api',
}

export interface Server extends Disposable {
  port: number
}

export function requireTree(name: keyof typeof TREES) {
  if (!existsSync(TREES[name])) throw new Error(`This benchmark needs Debian's ${name}.`)
  return TREES[name]
}

export async function serve(what: string | Shape): Promise<Server> {
  if (typeof what === 'string' && isInstalled('nginx', '-v')) return nginx(what)
  const child = spawn(process.execPath, [join(import.meta.dirname, 'serve.ts'), JSON.stringify(what)], {
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const [port] = await once(child.stdout, 'data')
  return { port: Number(port), [Symbol.dispose]: () => void child.kill() }
}

/** It takes far less of the processor than Node does, which leaves more to the crawler. */
async function nginx(root: string): Promise<Server> {
  const probe = await startSite({})
  await probe.close()
  const folder = mkdtempSync(join(SCRATCH, 'nginx-'))
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${folder};`)
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid ${folder}/pid; events {}
    http { access_log off; sendfile on; tcp_nopush on; keepalive_requests 100000; ${paths.join(' ')}
      types { text/html html; text/css css; image/svg+xml svg; } default_type application/octet-stream;
      server { listen 127.0.0.1:${probe.port}; root ${root}; } }`,
  )
  const child = spawn('nginx', ['-c', join(folder, 'nginx.conf'), '-e', join(folder, 'errors')], { stdio: 'ignore' })
  await sleep(300)
  return { port: probe.port, [Symbol.dispose]: () => void child.kill() }
}

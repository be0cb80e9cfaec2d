import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { createServer, type AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'

/** `npm test` installs it on Linux. There is none for Windows. */
export const lacksRedis = process.platform !== 'linux' && Boolean(spawnSync('redis-server', ['--version']).error)

/** A real server that keeps nothing over a restart. */
export async function startRedis(flags: string[] = [], host = '127.0.0.1') {
  const probe = createServer().listen(0, host)
  await once(probe, 'listening')
  const { port } = probe.address() as AddressInfo
  await once(probe.close(), 'close')
  const launch = async () => {
    const args = ['--bind', host, '--port', String(port), '--save', '', '--dir', tmpdir(), ...flags]
    const child = spawn('redis-server', args, { stdio: ['ignore', 'pipe', 'inherit'] })
    await new Promise<void>((ready, fail) => {
      child.stdout.on('data', (text) => /ready to accept/i.test(String(text)) && ready())
      child.on('error', fail).on('exit', () => fail(new Error('redis-server did not start')))
    })
    return child
  }
  let server = await launch()
  const stop = async () => void (server.kill('SIGKILL') && (await once(server, 'exit')))
  return {
    port,
    url: `redis://${host}:${port}`,
    pid: () => server.pid!,
    stop,
    restart: async () => void (await stop(), (server = await launch())),
  }
}

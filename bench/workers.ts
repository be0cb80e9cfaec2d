// What a page costs the coordinator, Redis and the workers. Each worker has a network namespace of its own, joined by
// a virtual cable to one that holds the site, Redis and the coordinator. None of them reaches this machine's network.
import { execFileSync, spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { startRedis } from '../test/fetch/redis.ts'
import { measure, orbweaver, pagesIn, printTable, SCRATCH } from './measure.ts'
import { cpuOf } from './processes.ts'
import { scriptedSite } from './render-site.ts'

const HUB = '10.77.0.1'
const WORKERS = 2
/** The difference between a small and a large crawl leaves out the cost of starting. */
const KINDS = [
  { name: 'Plain', port: 8001, sizes: [500, 5000], flags: [] },
  { name: 'Rendered', port: 8002, sizes: [30, 230], flags: ['--render', 'auto'] },
]

const ip = (line: string) => execFileSync('ip', line.split(' '))

export async function workers() {
  const inside = spawn(
    'unshare',
    ['--net', '--map-root-user', process.execPath, ...process.execArgv, import.meta.filename],
    { stdio: 'inherit' },
  )
  const [status] = await once(inside, 'exit')
  if (status) throw new Error('This benchmark needs redis-server, ip, and leave to make network namespaces.')
}

async function startWorker(n: number, queue: string): Promise<ChildProcess> {
  const cable = `ip address add 10.77.0.${n + 2}/24 dev cable && ip link set cable up`
  const script = `echo; read plugged; ${cable} && exec "$@"`
  const env = Object.fromEntries(Object.entries(process.env).filter(([key]) => !/_proxy$/i.test(key)))
  const worker = spawn('unshare', ['--net', 'sh', '-c', script, 'sh', ...orbweaver('worker', '--queue', queue)], {
    env,
  })
  await once(worker.stdout, 'data')
  ip(`link add name port${n} type veth peer name cable netns ${worker.pid}`)
  ip(`link set port${n} master hub up`)
  worker.stdin.end('\n')
  const [said] = await once(worker.stderr, 'data')
  if (!String(said).startsWith('Connected')) throw new Error(String(said))
  worker.stderr.resume()
  return worker
}

async function inNamespace() {
  for (const line of [
    'link set lo up',
    'link add name hub type bridge',
    `address add ${HUB}/24 dev hub`,
    'link set hub up',
  ])
    ip(line)
  using cleanup = new DisposableStack()
  const redis = await startRedis(['--protected-mode', 'no'], HUB)
  cleanup.defer(() => void redis.stop())
  const team: ChildProcess[] = []
  for (let n = 0; n < WORKERS; n++)
    team.push(cleanup.adopt(await startWorker(n, redis.url), (worker) => void worker.kill()))

  const rows = []
  for (const { name, port, sizes, flags } of KINDS) {
    const site = createServer(scriptedSite(!flags.length)).listen(port, HUB)
    cleanup.defer(() => site.close().closeAllConnections())
    const costs = []
    for (const size of sizes) {
      const file = join(SCRATCH, 'workers.orb')
      const pace = ['--delay', 0, '--per-host', 16, '--force', '--queue', redis.url]
      const spent = { redis: -cpuOf(redis.pid()), workers: 0 }
      // A worker's browser ends with the crawl, so its time is read while it lasts.
      const ofWorkers = () => team.reduce((sum, { pid }) => sum + cpuOf(pid!), 0)
      const before = ofWorkers()
      const sample = () => (spent.workers = Math.max(spent.workers, ofWorkers() - before))
      const timer = setInterval(sample, 250)
      const { cpu, seconds } = await measure(
        orbweaver('crawl', `http://${HUB}:${port}/${size}/0`, '-o', file, ...pace, ...flags),
      )
      clearInterval(timer)
      sample()
      if (pagesIn(file) !== size) throw new Error(`${pagesIn(file)} of ${size} pages were fetched.`)
      costs.push({ coordinator: cpu, seconds, workers: spent.workers, redis: spent.redis + cpuOf(redis.pid()) })
    }
    const ms = (key: keyof (typeof costs)[0]) => (1000 * (costs[1][key] - costs[0][key])) / (sizes[1] - sizes[0])
    rows.push({
      Pages: name,
      'Coordinator ms': ms('coordinator'),
      'Redis ms': ms('redis'),
      'Workers ms': ms('workers'),
      'Pages a second here': 1000 / ms('seconds'),
      'Most pages a second (worked out)': 1000 / ms('coordinator'),
      'Worker cores fed (worked out)': ms('workers') / ms('coordinator'),
    })
  }
  printTable(`Processor time for each page, with ${WORKERS} workers`, rows)
}

if (process.argv[1] === import.meta.filename) await inNamespace()

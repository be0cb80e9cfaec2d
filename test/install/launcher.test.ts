import { execFile, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { isBuiltin } from 'node:module'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { describe, expect, onTestFinished, test } from 'vitest'
import { dependencies } from '../../package.json'
import { respond, startSite } from '../support/server'

const ROOT = join(import.meta.dirname, '../..')

/** An install whose Electron cannot be downloaded, with nothing on the PATH. `cli` is its command's code. */
function install(env: Record<string, string>, cli: string | null) {
  const folder = mkdtempSync(join(tmpdir(), 'orbweaver-install-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  cpSync(join(ROOT, 'bin'), join(folder, 'bin'), { recursive: true })
  const files = {
    'package.json': '{ "type": "module" }',
    'node_modules/electron/package.json': '{ "version": "1.0.0" }',
    'node_modules/electron/install.js': `const { MIRROR, ELECTRON_GET_USE_PROXY, https_proxy } = process.env
      if (MIRROR) fetch(MIRROR).then((reply) => reply.arrayBuffer()).catch((error) => console.error(error.stack))
      else console.error('Error: no route' + (ELECTRON_GET_USE_PROXY ? ' by ' + https_proxy : ''))`,
    ...(cli && { 'out/main/cli.js': cli }),
  }
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), text)
  }
  const args = [join(folder, 'bin/orbweaver.js'), 'two words']
  return { args, env: { ELECTRON_RUN_AS_NODE: '1', PATH: folder, XDG_CACHE_HOME: folder, ...env } }
}

function launch(variables: Record<string, string>, built = true) {
  const { args, env } = install(variables, built ? 'console.log(process.argv[2]); process.exitCode = 2' : null)
  return spawnSync(process.execPath, args, { encoding: 'utf8', env })
}

/** Starts a command that runs until it gets a signal, sends one to the launcher, and gives all that was printed. */
async function interrupt(signal: NodeJS.Signals, preamble = '') {
  const cli = `const timer = setTimeout(() => {}, 50_000)
    for (const name of ['SIGINT', 'SIGTERM']) process.on(name, () => (console.error('saved după', name), clearTimeout(timer)))
    console.error('columns ' + (process.stderr.isTTY && process.stderr.columns))`
  const { args, env } = install({ ELECTRON_EXEC_PATH: process.execPath }, cli)
  const launcher = spawn(process.execPath, ['--import', `data:text/javascript,${preamble}`, ...args], { env })
  let printed = ''
  launcher.stderr.setEncoding('utf8').on('data', (text) => (printed += text))
  await once(launcher.stderr, 'data')
  launcher.kill(signal)
  await once(launcher, 'close')
  return printed
}

describe('the launcher', () => {
  test('passes on the arguments and the exit status', () => {
    expect(launch({ ELECTRON_EXEC_PATH: process.execPath })).toMatchObject({ status: 2, stdout: 'two words\n' })
  })

  test('says why there is no Electron, and what to do', () => {
    const { status, stderr } = launch({})
    expect(status).toBe(1)
    expect(stderr).toMatch(/could not be downloaded \(no route\), and .*conda-forge.*ELECTRON_MIRROR/)
  })

  test('downloads through the proxy of the environment, or else that of npm', () => {
    const npm = { npm_config_https_proxy: 'http://npm.invalid' }
    expect(launch({ ...npm, https_proxy: 'http://own.invalid' }).stderr).toContain('no route by http://own.invalid')
    expect(launch(npm).stderr).toContain('no route by http://npm.invalid')
  })

  test('shows how far the download is, and why it failed', async () => {
    const bytes = Buffer.alloc(21 << 20)
    const mirror = await startSite({ '/': respond(200, { 'content-length': bytes.length }, bytes) })
    const download = async () => {
      const { args, env } = install({ MIRROR: mirror.url() }, '// never run')
      return (await promisify(execFile)(process.execPath, args, { env }).catch((error) => error)).stderr
    }
    expect(await download()).toMatch(/10 of 21 MB\s+20 of 21 MB/)
    await mirror.close()
    expect(await download()).toMatch(/127.0.0.1:\d+ cannot be reached: connect ECONNREFUSED/)
  })

  test('ends its command when it is killed', async () => {
    expect(await interrupt('SIGKILL')).toContain('saved după SIGTERM')
  })

  test.skipIf(process.platform === 'win32')('on a simulated Windows, is the terminal of its command', async () => {
    const windows = `Object.assign(process.stderr, { isTTY: true, columns: 71 }); Object.defineProperty(process, 'platform', { value: 'win32' })`
    expect(await interrupt('SIGINT', windows)).toBe('columns 71\nsaved după SIGINT\n')
  })

  test('refuses a folder as the program', () => {
    expect(launch({ ELECTRON_EXEC_PATH: ROOT }).stderr).toContain('which is not a file')
  })

  test('explains an install that was never built', () => {
    expect(launch({}, false).stderr).toContain('without --ignore-scripts')
  })
})

describe('the build', () => {
  const read = (path: string) => readFileSync(join(ROOT, 'out', path), 'utf8')

  test('imports only packages that an install has', () => {
    const names = readdirSync(join(ROOT, 'out/main'))
      .filter((file) => file.endsWith('.js'))
      .flatMap((file) => [
        ...read(`main/${file}`).matchAll(/(?:^import (?:.* from )?|await import\(|\.url\)\()"([@\w][^"]*)"/gm),
      ])
      .map(([, name]) => name)
    expect(names).toContain('html-validate')
    // msgpackr tries its native part, and does without it.
    const known = [...Object.keys(dependencies), 'msgpackr-extract']
    expect(names.filter((name) => !isBuiltin(name) && !known.includes(name))).toEqual([])
  })

  test('carries the notices of bundled libraries, of the layout worker too', () => {
    expect(read('main/LICENSES.md')).toMatch(/## undici .*\n\nMIT License/)
    expect(read('renderer/LICENSES.md')).toMatch(/## d3-force .*\n\nCopyright/)
  })
})

import { spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { isBuiltin } from 'node:module'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { dependencies } from '../../package.json'

const ROOT = join(import.meta.dirname, '../..')

/** Runs the launcher of an install whose Electron cannot be downloaded, with nothing on the PATH. */
function launch(env: Record<string, string>, built = true) {
  const folder = mkdtempSync(join(tmpdir(), 'orbweaver-install-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  cpSync(join(ROOT, 'bin'), join(folder, 'bin'), { recursive: true })
  const files = {
    'package.json': '{ "type": "module" }',
    'node_modules/electron/package.json': '{ "version": "1.0.0" }',
    'node_modules/electron/install.js': 'console.error("Error: no route"); process.exit(1)',
    ...(built && { 'out/main/cli.js': 'console.log(process.argv[2]); process.exitCode = 2' }),
  }
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), text)
  }
  return spawnSync(process.execPath, [join(folder, 'bin/orbweaver.js'), 'two words'], {
    encoding: 'utf8',
    env: { ELECTRON_RUN_AS_NODE: '1', PATH: folder, XDG_CACHE_HOME: folder, ...env },
  })
}

describe('the launcher', () => {
  test('passes on the arguments and the exit status', () => {
    expect(launch({ ELECTRON_EXEC_PATH: process.execPath })).toMatchObject({ status: 2, stdout: 'two words\n' })
  })

  test('says why there is no Electron, and what to do', () => {
    const { status, stderr } = launch({})
    expect(status).toBe(1)
    expect(stderr).toMatch(/could not be downloaded \(Error: no route\), and .*conda-forge.*ELECTRON_MIRROR/)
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

  test('imports just the packages that an install has', () => {
    const names = readdirSync(join(ROOT, 'out/main'))
      .filter((file) => file.endsWith('.js'))
      .flatMap((file) => [...read(`main/${file}`).matchAll(/(?:^import (?:.* from )?|await import\()"([^".][^"]*)"/gm)])
      .map(([, name]) => name)
    expect(new Set(names.filter((name) => !isBuiltin(name) || name === 'electron'))).toEqual(
      new Set(Object.keys(dependencies)),
    )
  })

  test('carries the notices of bundled libraries, of the layout worker too', () => {
    expect(read('main/LICENSES.md')).toMatch(/## undici .*\n\nMIT License/)
    expect(read('renderer/LICENSES.md')).toMatch(/## d3-force .*\n\nCopyright/)
  })
})

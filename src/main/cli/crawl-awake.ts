// Keeps the machine from going to sleep by itself while a command crawls. A closed lid still wins.
import { spawn } from 'node:child_process'

/** A short crawl is over before any machine dozes off. */
const AFTER_MS = 30_000
const WINDOWS = `$power = Add-Type -Name Power -PassThru -MemberDefinition '[DllImport("kernel32.dll")] public static extern uint SetThreadExecutionState(uint flags);'; $power::SetThreadExecutionState(2147483649); [Console]::In.ReadToEnd()`

/** Each holds until its input ends, which it does however this process ends. */
const HOLDERS: Partial<Record<NodeJS.Platform, [string, ...string[]]>> = {
  darwin: ['caffeinate', '-i', 'cat'],
  linux: ['systemd-inhibit', '--what=idle', '--who=Orbweaver', '--why=Crawling', 'cat'],
  win32: ['powershell', '-NoProfile', '-NonInteractive', '-Command', WINDOWS],
}

export function keepAwake(): void {
  const holder = HOLDERS[process.platform]
  if (!holder) return
  setTimeout(() => {
    const child = spawn(holder[0], holder.slice(1), { stdio: ['pipe', 'ignore', 'ignore'], windowsHide: true })
    // Without that program the crawl still carries on after a sleep.
    child.on('error', () => {}).unref()
  }, AFTER_MS).unref()
}

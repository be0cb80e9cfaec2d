// Loaded into the process that runs a command, and ties it to the launcher at the other end of its channel.
import { constants } from 'node:os'

/** @param {'SIGINT' | 'SIGTERM' | 'SIGHUP'} signal */
function raise(signal) {
  if (!process.emit(signal, signal)) process.exit(128 + constants.signals[signal])
}

process.on('message', raise)
// The launcher was killed, and a robot must not crawl on where nobody can see or stop it.
process.on('disconnect', () => raise('SIGTERM'))
if (!process.connected) raise('SIGTERM')
process.channel?.unref()

const columns = Number(process.env.ORBWEAVER_TERMINAL_COLUMNS)
if (columns) Object.assign(process.stderr, { isTTY: true, columns })

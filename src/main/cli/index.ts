import { Command, CommanderError } from 'commander'
import { codeOf, InputError, messageOf } from '../../shared/errors'
import { VERSION } from '../../shared/version'
import { inspectCrawls } from './control'
import { addLensOptions } from './scoring-options'
import { clearProgress, interrupt, say } from './terminal'

/** Each file in commands/ adds its command to the program. */
const COMMANDS = import.meta.glob<(program: Command) => void>('./commands/*.ts', { eager: true, import: 'default' })

const program = new Command('orbweaver')
  .usage('[FILE.orb]  |  orbweaver COMMAND [options]')
  .description('Crawls the web politely and scores its link graph. Without a command it opens the window.')
  .version(VERSION)
  .exitOverride()
  .hook('preAction', (_, { registeredArguments, args }) =>
    inspectCrawls(args.filter((__, i) => registeredArguments[i]?.name().endsWith('.orb'))),
  )
for (const add of Object.values(COMMANDS)) add(program)
for (const command of program.commands) {
  const takesStudy = command.registeredArguments.some((argument) => argument.name().endsWith('.orb'))
  if (takesStudy || command.options.some(({ long }) => long === '--k' && command.name() !== 'score'))
    addLensOptions(command)
}

// A reader such as `head` may leave early, which is no error.
process.stdout.on('error', (error) => process.exit(codeOf(error) === 'EPIPE' ? 0 : fail(error)))
// Nor is it one that nobody reads the progress.
process.stderr.on('error', () => {})

function fail(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2
  if (interrupt.aborted) return 130
  say(messageOf(error))
  return error instanceof InputError ? 2 : 1
}

try {
  await program.parseAsync(process.argv.slice(2), { from: 'user' })
} catch (error) {
  process.exitCode = fail(error)
}
clearProgress()

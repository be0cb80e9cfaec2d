import type { Command } from 'commander'
import { DEFAULT_SCORING, PRESETS } from '../../shared/scoring'
import { toNumber } from './options'

export function addScoringOptions(command: Command, { query = true } = {}): Command {
  const { fIn, fOut, k } = DEFAULT_SCORING
  command.optionsGroup('Scoring options:')
  if (query) command.option('--query <text>', 'what TEXTINFO is measured for')
  return command
    .option('--f-in <f>', `fading factor of inner links (default: ${fIn})`, toNumber)
    .option('--f-out <f>', `fading factor of outer links (default: ${fOut})`, toNumber)
    .option('--k <n>', `clicks that HYPERINFO looks ahead (default: ${k})`, toNumber)
    .option('--skip-menus', 'HYPERINFO follows no menu link')
    .option('--no-skip-menus', 'it follows every link (default)')
    .option('--preset <name>', Object.keys(PRESETS).join(' or '))
}

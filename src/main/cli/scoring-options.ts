import { Option, type Command } from 'commander'
import { COUNTABLE_LINKS, DEFAULT_LENS } from '../../shared/lens'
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

/** For every command that reads or makes a study. One that gives an option its own words keeps them. */
export function addLensOptions(command: Command): void {
  const options = [
    new Option('--at <period>', 'the captures to show: 2009, 2009-05, 2009-05-01, A..B or all'),
    new Option(
      '--links <list>',
      `the links that are citations: all, or some of ${COUNTABLE_LINKS.join(',')} (default: ${DEFAULT_LENS.links.join(',')})`,
    ),
    new Option('--min-links <n>', 'citations needed for an edge between two sites (default: 1)').argParser(toNumber),
    new Option('--weighted', 'the measures of sites weigh an edge by its citations'),
    new Option('--no-weighted', 'every edge counts once (default)'),
    new Option('--resolution <r>', 'above 1 for smaller communities, below for larger (default: 1)').argParser(
      toNumber,
    ),
  ]
  command.optionsGroup('What counts:')
  for (const option of options) if (!command.options.some(({ long }) => long === option.long)) command.addOption(option)
}

import type { Command } from 'commander'
import { groups, record, sites, type GroupsOptions, type SitesOptions } from '../../api/sites'
import { controlled } from '../control'
import { clearProgress, say } from '../terminal'

export default function add(program: Command): void {
  program
    .command('sites')
    .description('print every site as a corpus table in CSV, with its measures and codes')
    .argument('<FILE.orb>')
    .option('--corpus <table>', 'first store the sites, statuses and codes of this table')
    .option('--join-accounts', 'first make one site of each platform, shortener and archive')
    .action(async (file: string, options: SitesOptions) => {
      await sites(file, controlled({ ...options, output: '-', onStored: say }))
    })
  program
    .command('groups')
    .description('print the links between groups of sites in CSV, with the E-I index')
    .argument('<FILE.orb>')
    .option('--code <name>', 'group by this code (default: by community)')
    .option('--only-in', 'leave out the undecided sites')
    .action(async (file: string, options: GroupsOptions) => {
      await groups(file, controlled({ ...options, output: '-' }))
    })
  program
    .command('record')
    .description('print the study record in CSV: every round, setting, definition and decision')
    .argument('<FILE.orb>')
    .option('--method', 'print a paragraph for a paper instead')
    .action(async (file: string, { method: isMethod, ...lens }: { method?: boolean }) => {
      const { method } = await record(file, controlled(isMethod ? lens : { ...lens, output: '-' }))
      clearProgress()
      if (isMethod) process.stdout.write(`${method}\n`)
    })
}

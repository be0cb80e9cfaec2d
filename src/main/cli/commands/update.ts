import type { Command } from 'commander'
import { plural } from '../../../shared/format'
import { update } from '../../api/update'
import { controlled } from '../control'
import { holdInterrupt, say } from '../terminal'

export default function add(program: Command): void {
  program
    .command('update')
    .description('bring a file of an earlier release up to date, so that it opens quickly')
    .argument('<FILE.orb>')
    .action(async (file: string) => {
      holdInterrupt()
      const { pages } = await update(file, controlled({}))
      say(pages ? `Updated ${plural(pages, 'page')} in ${file}.` : `${file} is up to date.`)
    })
}

import { Option, type Command } from 'commander'
import { plainLine, plural } from '../../../shared/format'
import { directoryNote, type Subject } from '../../../shared/reports/subjects'
import { printCatalogue, subjects } from '../../api/reports'
import { controlled } from '../control'
import { reportCommand, type ReportOptions } from '../report-command'
import { clearProgress, say } from '../terminal'

interface Options extends ReportOptions {
  subjects?: boolean
  code?: string | false
}

export default function add(program: Command): void {
  reportCommand(program, 'catalogue', 'list each page with its title, author, last change and keywords')
    .option('--subjects', 'list the pages in a tree of subjects instead')
    .addOption(new Option('--code <name>', 'the code whose values are subjects').implies({ subjects: true }))
    .addOption(new Option('--no-code', 'name all subjects by their words').implies({ subjects: true }))
    .action(async (file: string, { site, json, code, ...options }: Options) => {
      if (!options.subjects) return printCatalogue(file, { ...controlled({ site, json }), onProgress() {} })
      const directory = await subjects(file, controlled({ site, code: code === false ? null : code }))
      clearProgress()
      // Node ids mean nothing outside the crawl file.
      const asJson = (): string =>
        JSON.stringify(directory, (key, value: unknown) => (key === 'node' ? undefined : value))
      process.stdout.write(`${json ? asJson() : lines(directory.subjects, '').join('\n') || 'There are no pages.'}\n`)
      say(directoryNote(directory))
    })
}

function lines(tree: Subject[], indent: string): string[] {
  return tree.flatMap(({ name, pages, children }) => [
    `${indent}${plainLine(name)} (${plural(pages.length, 'page')})`,
    ...(children.length
      ? lines(children, `${indent}  `)
      : pages.map(({ url, title }) => `${indent}  ${plainLine(`${url} ${title ?? ''}`)}`)),
  ])
}

// What the readers' map holds. test/e2e/map.spec.ts drives it in a browser.
import { expect, test } from 'vitest'
import { cli, scratch, tryCli } from '../support/lab'
import { archiveOf, splitting } from './networks'
import { importedFrom } from './studies'

const exported = (file: string, ...options: string[]) => cli('export', file, '--format', 'html', '-o', '-', ...options)
const dataOf = (html: string) => JSON.parse(/id="data">(.*?)<\/script>/s.exec(html)![1])

test('a code goes out only when it is chosen, and stays text', async () => {
  const { file } = await importedFrom(
    archiveOf([
      [0, 1],
      [1, 2],
    ]),
  )
  const table =
    'site,status,camp,contact,note\ns0.test,in,</script><!--upland,ana@s0.test,off the record\ns2.test,out,,,off the record'
  await cli('sites', file, '--corpus', scratch('corpus.csv', table))
  const within = async (...options: string[]) =>
    (await exported(file, '--sites', ...options)).stdout.match(/upland|ana@s0|off the record/g)?.toSorted() ?? []

  expect(await within()).toEqual([])
  expect(await within('--colour', 'camp').then((found) => [...new Set(found)])).toEqual(['upland'])
  expect(await within('--codes', 'Contact, note').then((found) => [...new Set(found)])).toEqual([
    'ana@s0',
    'off the record',
  ])
  expect((await exported(file, '--sites')).stderr).toContain('leaves out the codes camp, contact.')
  const { stdout } = await exported(file, '--sites', '--codes', 'camp')
  expect(dataOf(stdout).periods[0].columns.at(-1).values[0]).toBe('</script><!--upland')
  const refused = await tryCli('export', file, '--format', 'html', '--codes', 'side', '-o', '-')
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining('no code “side”') })
})

test('it holds every period unless one is asked for, as sites or as pages', async () => {
  const { file } = await importedFrom(splitting(30).archive)
  const periods = async (...options: string[]) =>
    dataOf((await exported(file, ...options)).stdout).periods.map(({ name, summary }) => `${name} ${summary.level}`)
  expect(await periods('--sites')).toEqual(['2012 sites', '2016 sites', '2020 sites'])
  expect(await periods('--sites', '--at', '2016')).toEqual(['2016 sites'])
  expect(await periods('--periods', '2012,2020')).toEqual(['2012 pages', '2020 pages'])
})

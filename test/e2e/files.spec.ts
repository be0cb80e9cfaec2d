import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { page as captured } from '../export/warc-records'
import { expect, test } from './fixtures'

test('a file of an earlier release is updated on request, and joins an archive of other years', async ({
  launch,
  home,
}) => {
  const [old, archive] = [join(home, 'old.orb'), join(home, 'years.warc')]
  writeFileSync(old, gunzipSync(readFileSync(new URL('../store/released/version-2-imported.orb.gz', import.meta.url))))
  writeFileSync(archive, captured('/', 'Weirs', ['/mills'], { 'WARC-Date': '2005-06-01T00:00:00Z' }))
  const window = await launch({ args: [old] })
  const { page } = window
  await expect(window.button('Update the file')).toBeVisible()
  await window.step('update-offer')
  await window.button('Update the file').click()
  await expect(page.getByText('The file is up to date.')).toBeVisible()
  await window.settled()
  await expect(window.button('Update the file')).toHaveCount(0)

  await window.answerDialogs(old, archive)
  await window.menu('open')
  await expect(page.getByText(/captured from 2005-06-01 to 2020-05-01/)).toBeVisible()
  await window.settled()
  await window.step('joined')
  await page.getByRole('button', { name: '2005: 1 page captured' }).click()
  await expect(page.getByText('Weirs').first()).toBeVisible()
  await window.step('joined-2005')
  // SQLite keeps the format's version here.
  expect(readFileSync(old).readUInt32BE(60)).toBe(3)
})

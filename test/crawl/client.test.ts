import { expect, onTestFinished, test, vi } from 'vitest'
import { AddressGuard } from '../../src/main/fetch/http/addresses'
import { HttpClient } from '../../src/main/fetch/http/client'
import { DEFAULT_SETTINGS } from '../../src/shared/settings'
import { site } from '../support/lab'

function clientWith(guard: AddressGuard) {
  vi.stubEnv('no_proxy', '*')
  const resolve = (_, done) => done(null, [{ address: '127.0.0.1', family: 4 }])
  const client = new HttpClient({ guard, resolve, settings: () => DEFAULT_SETTINGS, now: Date.now })
  onTestFinished(() => client.close())
  return client
}

test('the guard decides on the address that a name resolves to', async () => {
  const web = await site({ '/': 'Home' })
  const request = { url: `http://harmless.test:${web.port}/`, wants: () => true, maxBytes: 100 }
  expect((await clientWith(new AddressGuard()).send(request)).failure?.cause).toBe('private-address')
  expect(web.hits).toEqual([])

  const seeded = new AddressGuard()
  seeded.addSeed('harmless.test')
  expect(String((await clientWith(seeded).send(request)).body)).toBe('Home')
})

import { createCipheriv } from 'node:crypto'
import { zstdDecompressSync } from 'node:zlib'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { compressBody, decompressBody } from '../../src/main/store/bodies'

const noise = (size: number) =>
  createCipheriv('aes-128-ctr', Buffer.alloc(16), Buffer.alloc(16)).update(Buffer.alloc(size))

test('each body is a frame of its own, whatever came before and wherever the output buffer ends', async () => {
  const length = fc.oneof(fc.nat(40), fc.nat(400_000), fc.integer({ min: 131_050, max: 131_080 }))
  await fc.assert(
    fc.property(fc.array(fc.tuple(length, fc.boolean()), { minLength: 5 }), (wishes) => {
      const bodies = wishes.map(([size, isNoise]) => (isNoise ? noise(size) : Buffer.alloc(size, '<p>silk')))
      const frames = bodies.map(compressBody)
      expect(frames.map((frame, i) => zstdDecompressSync(frame).equals(bodies[i]))).not.toContain(false)
    }),
    { seed: 3, numRuns: 40 },
  )
})

test('a frame that exactly fills the output buffer leaves the next one whole', () => {
  for (let size = 131_050; size < 131_075; size++) {
    for (const body of [noise(size), noise(9)]) expect(zstdDecompressSync(compressBody(body)).equals(body)).toBe(true)
  }
})

test('a damaged body is refused, and spoils neither the one before nor the next', () => {
  const bodies = [300_000, 50].map((size) => Buffer.from(Array.from({ length: size }, (_, i) => (i * i) % 251)))
  const unpacked = (i: number, damage = (data: Uint8Array) => data) =>
    decompressBody(damage(compressBody(bodies[i])), bodies[i].length)
  const first = unpacked(0)
  expect(() => unpacked(0, (data) => data.with(data.length - 1, ~data.at(-1)!))).toThrow(/checksum/i)
  expect([first.equals(bodies[0]), unpacked(1).equals(bodies[1]), unpacked(0).equals(bodies[0])]).toEqual([
    true,
    true,
    true,
  ])
})

import { z } from 'zod'
import { describeRejection, type Seed } from '../../shared/seeds'
import { readSeedFile, readSeeds } from '../corpus/seeds'
import { warn, type Control } from './control'

export interface SeedOptions {
  /** Addresses, or the path of a seed list. */
  seeds?: string[] | string
  /** Addresses, where `seeds` names a list. */
  urls?: string[]
}

export const seedShape = {
  seeds: z.union([z.array(z.string()), z.string()], { error: 'must be a list of addresses, or a path' }).optional(),
  urls: z.array(z.string()).optional(),
}

/** Warns of every rejected line, and returns the rest. */
export async function gatherSeeds({ seeds = [], urls = [] }: SeedOptions, control: Control): Promise<Seed[]> {
  const isFile = typeof seeds === 'string' && !/^https?:\/\//i.test(seeds)
  const typed = urls.concat(isFile ? [] : seeds).flatMap((address, i) => {
    const list = readSeeds(address)
    for (const line of list.rejected)
      warn(control, `Skipped the address on ${describeRejection({ ...line, line: i + 1 })}.`)
    return list.seeds
  })
  if (!isFile) return typed
  const list = await readSeedFile(seeds)
  for (const line of list.rejected) warn(control, `${seeds}: skipped ${describeRejection(line)}.`)
  return typed.concat(list.seeds)
}

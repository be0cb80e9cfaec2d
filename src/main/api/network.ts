import { z } from 'zod'
import type { NetworkFigures } from '../../shared/network'
import { checked, job, type Control } from './control'

export interface NetworkOptions extends Control {
  /** Also test whether sites cite those that share their value of this code. It may be `community`. */
  code?: string
  /** Leave out the undecided sites. */
  onlyIn?: boolean
  /** Only the sites that pass these conditions, such as `camp=left|right`. */
  where?: string | string[]
}

const shape = {
  code: z.string().trim().min(1).optional(),
  onlyIn: z.boolean().optional(),
  where: z.union([z.string().transform((one) => [one]), z.array(z.string())]).optional(),
}

/** The figures of the site graph, each beside what chance would give. */
export async function network(file: string, options: NetworkOptions = {}): Promise<NetworkFigures> {
  return job('network.figures', checked(shape, options), options, file)
}

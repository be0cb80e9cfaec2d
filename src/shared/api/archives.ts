import { z } from 'zod'
import { call } from './call'

const path = z.string().min(1)

const importSchema = z.object({
  paths: z.array(path).min(1),
  output: path,
  overwrite: z.boolean().optional(),
  /** As typed. Without any they are inferred. */
  seeds: z.array(z.string()).optional(),
})
export type ImportRequest = z.infer<typeof importSchema>

export interface Imported {
  warnings: string[]
  pages: number
}

export const importJobs = {
  'import.warc': call(importSchema).returns<Imported>(),
}

export const archivesJobs = { ...importJobs }
export const archivesAppCalls = {}

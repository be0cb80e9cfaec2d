import { z } from 'zod'
import { filePath } from './control'

export interface OutputOptions {
  /** The crawl file to make. */
  output: string
  /** Overwrite it if it exists. */
  force?: boolean
}

export const outputShape = { output: filePath, force: z.boolean().optional() }

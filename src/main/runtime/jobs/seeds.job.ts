import type { Handlers } from '../../../shared/api/call'
import type { seedJobs } from '../../../shared/api/jobs'
import { readSeedFile, readSeeds } from '../../corpus/seeds'
import type { Job } from '../../../shared/job'

export default {
  'seeds.read': (_, text) => readSeeds(text),
  'seeds.readFile': (_, { path }) => readSeedFile(path),
} satisfies Handlers<typeof seedJobs, Job>

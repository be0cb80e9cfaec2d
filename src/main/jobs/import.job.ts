import type { importJobs } from '../../shared/api/archives'
import type { Handlers } from '../../shared/api/call'
import { InputError } from '../../shared/errors'
import { isSameFile } from '../files/same-file'
import { importArchives } from '../formats/warc/import'
import type { Job } from './job'

export default {
  async 'import.warc'(job, request) {
    if (request.paths.some((path) => isSameFile(path, request.output))) {
      throw new InputError(`${request.output} is one of the archives. Choose another name.`)
    }
    return importArchives(job, request)
  },
} satisfies Handlers<typeof importJobs, Job>

import type { importJobs } from '../../../shared/api/archives'
import type { Handlers } from '../../../shared/api/call'
import { InputError } from '../../../shared/errors'
import { isSameFile } from '../../files/same-file'
import { expandPatterns, isArchive } from '../../import/warc/archives'
import { importArchives } from '../../import/warc/import'
import type { Job } from '../../../shared/job'
import { ParserPool } from '../parser-pool'

export default {
  async 'import.recognise'(_, { paths }) {
    const verdicts = await Promise.all(paths.map(isArchive))
    return paths.filter((_path, i) => verdicts[i])
  },

  async 'import.warc'(job, asked) {
    const request = { ...asked, paths: await expandPatterns(asked.paths) }
    if (request.paths.some((path) => isSameFile(path, request.output))) {
      throw new InputError(`${request.output} is one of the archives. Choose another name.`)
    }
    const parsers = new ParserPool()
    return importArchives(job, request, parsers).finally(() => parsers.close())
  },
} satisfies Handlers<typeof importJobs, Job>

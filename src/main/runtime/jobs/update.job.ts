import { setImmediate as breathe } from 'node:timers/promises'
import type { updateJobs } from '../../../shared/api/archives'
import type { Handlers } from '../../../shared/api/call'
import type { Job } from '../../../shared/job'
import { explainStoreError } from '../../store/errors'
import { withReader } from '../../store/reader'
import { outdatedPages, purgeSecrets, reread, saveRereading } from '../../store/update'
import { CrawlWriter } from '../../store/writer'

const COMMIT_EVERY = 200

export default {
  'update.needed': (job) => withReader(job.file, (reader) => outdatedPages(reader).length),

  /** Each commit is a whole step, so an update that was stopped goes on where it was. */
  async 'update.run'(job, { path }) {
    const pages = withReader(path, outdatedPages)
    if (!pages.length) return 0
    const writer = CrawlWriter.open(path)
    try {
      purgeSecrets(writer)
      const urls = Array.from(writer.facts(), ({ url }) => url)
      for (const [done, response] of pages.entries()) {
        if (done % COMMIT_EVERY === 0) {
          writer.commit()
          await breathe()
        }
        job.progress(done, pages.length, 'Reading the pages again')
        const page = reread(writer, response, writer.targets(response), (node) => urls[node]!)
        saveRereading(writer, response, page)
      }
      writer.commit()
      return pages.length
    } catch (error) {
      throw explainStoreError(error, path)
    } finally {
      writer.close()
    }
  },
} satisfies Handlers<typeof updateJobs, Job>

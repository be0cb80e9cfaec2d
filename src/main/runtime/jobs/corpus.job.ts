import type { Handlers } from '../../../shared/api/call'
import type { corpusJobs } from '../../../shared/api/corpus'
import type { Job } from '../../../shared/job'
import { seedSplits } from '../../corpus/authors'
import { Corpus } from '../../corpus/corpus'
import { editCorpus } from '../../corpus/edit'
import { readCorpus } from '../../corpus/read'
import { readCorpusTable, readIfCorpusTable } from '../../corpus/table'
import { explainStoreError } from '../../store/errors'
import { withReader } from '../../store/reader'
import { CrawlWriter } from '../../store/writer'
import { SITE_MEASURES } from '../../view/sites/rows'

export default {
  'corpus.readTable': (_, { path }) => readCorpusTable(path, SITE_MEASURES),
  'corpus.readIfTable': (_, { path }) => readIfCorpusTable(path, SITE_MEASURES),
  'corpus.store'({ file }, edit) {
    const writer = CrawlWriter.open(file)
    try {
      const result = editCorpus(writer, edit, Date.now())
      writer.commit()
      return result
    } catch (error) {
      throw explainStoreError(error, file)
    } finally {
      writer.close()
    }
  },
  'corpus.seedSplits'({ file }, seeds) {
    const corpus = file ? withReader(file, readCorpus) : new Corpus()
    const isUnsettled = (url: string): boolean => {
      const { name, defined } = corpus.sites.get(corpus.sites.of(url))
      return !defined && corpus.status(name) === 'undecided'
    }
    return seedSplits(seeds.filter(isUnsettled))
  },
} satisfies Handlers<typeof corpusJobs, Job>

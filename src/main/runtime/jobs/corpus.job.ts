import type { Handlers } from '../../../shared/api/call'
import type { corpusJobs } from '../../../shared/api/corpus'
import { InputError } from '../../../shared/errors'
import type { Job } from '../../../shared/job'
import { agreementOfTables } from '../../corpus/agreement'
import { seedSplits } from '../../corpus/authors'
import { Corpus } from '../../corpus/corpus'
import { previewTable } from '../../corpus/edit'
import { readCorpus } from '../../corpus/read'
import { readCorpusTable, readIfCorpusTable } from '../../corpus/table'
import { formatCsv } from '../../files/csv-rows'
import { writeWhole } from '../../files/write-whole'
import { siteOf } from '../../graph/url'
import { withReader } from '../../store/reader'
import { SITE_MEASURES } from '../../view/sites/rows'

export default {
  'corpus.readTable': (_, { path }) => readCorpusTable(path, SITE_MEASURES),
  'corpus.readIfTable': (_, { path, orCodes }) => readIfCorpusTable(path, SITE_MEASURES, orCodes),
  'corpus.preview': ({ file }, edit) => withReader(file, (reader) => previewTable(reader, edit)),
  async 'corpus.agreement'({ signal }, { paths, output }) {
    const tables = []
    for (const path of paths) tables.push(await readCorpusTable(path, SITE_MEASURES))
    const rows = agreementOfTables(tables)
    if (!rows.length) throw new InputError('The tables have no code in common. Give each code the same heading in all.')
    if (output) {
      await writeWhole(output, formatCsv(['code', 'alpha', 'sites', 'agreed'], rows, { bom: output !== '-' }), signal)
    }
    return rows
  },
  'corpus.seedSplits'({ file }, seeds) {
    const corpus = file ? withReader(file, readCorpus) : new Corpus()
    const isUnsettled = (url: string): boolean => {
      const { name, defined } = corpus.sites.get(corpus.sites.of(url))
      return !defined && name === siteOf(url) && corpus.status(name) === 'undecided'
    }
    return seedSplits(seeds.filter(isUnsettled))
  },
} satisfies Handlers<typeof corpusJobs, Job>

// The one front door of the window and the command line.
export { doJob } from '../jobs'
export type { Job } from '../jobs/job'
export { progressReporter } from '../jobs/progress'
export { readSeedFile, readSeeds } from '../seeds'
export { Crawl } from './crawl'
export type { CrawlEvent, NewCrawl } from './messages'
export { runJob } from './run-job'
export { sampleCrawl } from './sample-crawl'

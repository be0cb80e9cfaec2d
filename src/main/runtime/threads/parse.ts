// Reads pages and sitemaps. A PDF goes on to a second such thread, which can be ended when one page of it never ends.
import { workerData } from 'node:worker_threads'
import { digest, type Digest, type DigestRequest } from '../../crawl/digest'
import { unpackSitemap } from '../../crawl/sitemaps'
import { MAX_PDF_MEMORY, MAX_PDF_SECONDS } from '../../readers/limits'
import { documentTypeOf } from '../../readers/types'
import { yieldToWindow } from '../background'
import { serve, Thread } from '../thread'

/** The reader stops by itself at its time limit, but only between two pages. */
const GRACE_SECONDS = 30
const WATCH_MS = 200

let pdfThread: Thread<ParseThread> | undefined
let lastPdf: Promise<unknown> = Promise.resolve()

function digestAny(request: DigestRequest): Promise<Digest | null> {
  const isPdf = request.pdf && documentTypeOf(request.body, request.headers) === 'pdf'
  if (!isPdf || workerData === 'pdf') return digest(request)
  // One at a time, so that ending the thread costs no other file.
  const reading = lastPdf.then(() => digestPdf(request))
  lastPdf = reading.catch(() => {})
  return reading
}

async function digestPdf(request: DigestRequest): Promise<Digest | null> {
  if (!pdfThread?.isAlive) pdfThread = new Thread('parse', { workerData: 'pdf' })
  const thread = pdfThread
  const deadline = performance.now() + 1000 * (MAX_PDF_SECONDS + GRACE_SECONDS)
  // Unpacked streams lie outside the heap, where no limit of a thread counts them.
  const ceiling = process.memoryUsage.rss() + MAX_PDF_MEMORY
  let excess = ''
  const watch = setInterval(() => {
    if (performance.now() > deadline) excess ||= `${MAX_PDF_SECONDS + GRACE_SECONDS} seconds`
    if (process.memoryUsage.rss() > ceiling) excess ||= `${MAX_PDF_MEMORY / 2 ** 30} GiB of memory`
    if (excess && thread.isAlive) void thread.terminate()
  }, WATCH_MS)
  try {
    return await thread.call('digest', request)
  } catch (error) {
    throw excess ? new Error(`the PDF took more than ${excess}`) : error
  } finally {
    clearInterval(watch)
  }
}

const served = { digest: digestAny, sitemap: unpackSitemap }
export type ParseThread = typeof served

if (workerData !== 'pdf') yieldToWindow()
serve(served)

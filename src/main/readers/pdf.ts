// Reads a PDF with PDF.js into plain HTML, which is stored, so that every report can take it like any other page.
import { escapeUTF8 } from 'entities/escape'
import { getDocumentProxy } from 'unpdf'
import { messageOf } from '../../shared/errors'
import { count } from '../../shared/format'
import { MAX_PDF_PAGES, MAX_PDF_SECONDS, MAX_PDF_TEXT } from './limits'
import { layOut, type Annotation, type Run } from './pdf-page'

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>

/** What programs write where the author gave no title. */
const NO_TITLE = /^\W*$|^untitled\b|^microsoft \w+ - |\.(?:docx?|dvi|indd|odt|pdf|pptx?|qxd|rtf|tex)$/i
const HAS_PICTURE = /\/Subtype\s*\/Image/

/** `notice` says what is left out. Throws for a file that is locked or broken, and says which. */
export async function extractPdf(bytes: Uint8Array): Promise<{ html: string; notice: string | null }> {
  let pdf: Pdf | undefined
  try {
    // PDF.js takes the bytes away from whoever gives them.
    pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 })
    const { body, heading, read, blank, broken } = await readPages(pdf)
    const pages = pdf.numPages
    if (broken === read) throw new Error('none of its pages can be read')
    const isScan = blank * 2 > read && HAS_PICTURE.test(Buffer.from(bytes).toString('latin1'))
    const notices = [
      read < pages && `Only ${count(read)} of its ${count(pages)} pages were read`,
      broken > 0 && `${count(broken)} of its pages are broken`,
      blank === read &&
        (isScan ? 'A scanned PDF: its pages are pictures without text' : 'The PDF has no text that can be read'),
      blank < read && isScan && `${count(blank)} of its ${count(pages)} pages are scanned pictures without text`,
    ]
    return { html: `${await headOf(pdf, heading)}<body>\n${body}`, notice: notices.filter(Boolean).join('. ') || null }
  } catch (error) {
    const isLocked = (error as Error).name === 'PasswordException'
    const why = isLocked
      ? 'the PDF is locked with a password'
      : `the PDF is broken (${messageOf(error).replace(/\.$/, '')})`
    throw new Error(why, { cause: error })
  } finally {
    await pdf?.loadingTask.destroy()
  }
}

async function readPages(
  pdf: Pdf,
): Promise<{ body: string; heading: string; read: number; blank: number; broken: number }> {
  const deadline = performance.now() + 1000 * MAX_PDF_SECONDS
  const result = { body: '', heading: '', read: 0, blank: 0, broken: 0 }
  const last = Math.min(pdf.numPages, MAX_PDF_PAGES)
  while (result.read < last && result.body.length < MAX_PDF_TEXT && performance.now() < deadline) {
    try {
      const page = await pdf.getPage(++result.read)
      const runs = (await page.getTextContent()).items.filter((item) => 'str' in item) as Run[]
      const { html, heading } = layOut(runs, (await page.getAnnotations()) as Annotation[])
      page.cleanup()
      result.body += html
      result.heading ||= heading
      if (!heading) result.blank++
    } catch {
      result.broken++
    }
  }
  return result
}

/** `heading` stands in for a missing title. */
async function headOf(pdf: Pdf, heading: string): Promise<string> {
  const { info, metadata } = await pdf.getMetadata().catch(() => ({ info: {}, metadata: null }))
  const field = (name: string, xmpName: string): string => {
    const value: unknown = (info as Record<string, unknown>)[name] || metadata?.get(xmpName)
    return escapeUTF8(
      [value]
        .flat()
        .filter((part) => typeof part === 'string')
        .join(', ')
        .trim(),
    )
  }
  const title = field('Title', 'dc:title')
  const meta = {
    author: field('Author', 'dc:creator'),
    description: field('Subject', 'dc:description'),
    keywords: field('Keywords', 'pdf:keywords'),
  }
  return [
    `<!doctype html><html lang="${field('Language', 'dc:language')}">`,
    `<title>${NO_TITLE.test(title) ? escapeUTF8(heading) : title}</title>`,
    ...Object.entries(meta).flatMap(([name, content]) => (content ? `<meta name="${name}" content="${content}">` : [])),
  ].join('\n')
}

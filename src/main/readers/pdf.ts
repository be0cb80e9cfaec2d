// Reads a PDF with PDF.js into plain HTML, which is stored, so that every report can take it like any other page.
import { fileURLToPath } from 'node:url'
import { escapeUTF8 } from 'entities/escape'
import { getDocumentProxy, getResolvedPDFJS } from 'unpdf'
import { messageOf } from '../../shared/errors'
import { count } from '../../shared/format'
import { MAX_PDF_PAGES, MAX_PDF_SECONDS, MAX_PDF_TEXT } from './limits'
import { withWholeWords } from './pdf-lines'
import { layOut, type Annotation } from './pdf-page'
import { hasSpacedAccent, isAccent, legible, withAccents, type Run } from './pdf-runs'

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>
type Page = Awaited<ReturnType<Pdf['getPage']>>

/** What programs write where the author gave no title. */
const NO_TITLE = /^\W*$|^untitled\b|^microsoft \w+ - |\.(?:docx?|dvi|indd|odt|pdf|pptx?|qxd|rtf|tex)$/i
const HAS_PICTURE = /\/Subtype\s*\/Image/
/** Adobe's character maps, which the build puts beside the threads. */
const CMAPS = `${fileURLToPath(new URL('cmaps', process.env['ORBWEAVER_THREADS'] ?? import.meta.url))}/`
/** In thousandths of the font's size. A step to the right that is smaller is no space. */
const LEAST_SPACE = 200
/** A page with fewer characters may have lost the rest. */
const SPARSE = 200

/** `notice` says what is left out. Throws for a file that is locked or broken, and says which. */
export async function extractPdf(bytes: Uint8Array): Promise<{ html: string; notice: string | null }> {
  let pdf: Pdf | undefined
  try {
    // PDF.js takes the bytes away from whoever gives them.
    pdf = await getDocumentProxy(new Uint8Array(bytes), {
      verbosity: 0,
      cMapUrl: CMAPS,
      cMapPacked: true,
      maxImageSize: 1,
    })
    const { body, heading, read, blank, broken, garbled } = await readPages(pdf)
    const pages = pdf.numPages
    if (broken === read) throw new Error('none of its pages can be read')
    const isScan = blank > 0 && HAS_PICTURE.test(Buffer.from(bytes).toString('latin1'))
    const notices = [
      read < pages && `Only ${count(read)} of its ${count(pages)} pages were read`,
      broken > 0 && `${count(broken)} of its pages are broken`,
      garbled > 0 &&
        `The text of ${count(garbled)} of its ${count(pages)} pages cannot be read, as its fonts do not say which letters they show`,
      blank === read &&
        (isScan ? 'A scanned PDF: its pages are pictures without text' : 'The PDF has no text that can be read'),
      blank < read &&
        isScan &&
        `${count(blank)} of its ${count(pages)} pages are scanned pictures or empty, and have no text`,
    ]
    return {
      html: `${await headOf(pdf, heading)}<body>\n${withWholeWords(body)}`,
      notice: notices.filter(Boolean).join('. ') || null,
    }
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
): Promise<Record<'body' | 'heading', string> & Record<'read' | 'blank' | 'broken' | 'garbled', number>> {
  const deadline = performance.now() + 1000 * MAX_PDF_SECONDS
  const result = { body: '', heading: '', read: 0, blank: 0, broken: 0, garbled: 0 }
  const last = Math.min(pdf.numPages, MAX_PDF_PAGES)
  while (result.read < last && result.body.length < MAX_PDF_TEXT && performance.now() < deadline) {
    try {
      const page = await pdf.getPage(++result.read)
      // PDF.js would take ligatures apart before it has put right-to-left letters in order.
      const { items } = await page.getTextContent({ disableNormalization: true })
      const { runs, isGarbled } = legible(items.filter((item) => 'str' in item) as Run[])
      const isSparse = runs.reduce((sum, { str }) => sum + str.length, 0) < SPARSE
      const drawn = isSparse || runs.some(hasSpacedAccent) ? await drawnText(page) : []
      const { html, heading } = layOut(
        withAccents(runs, accentsInWords(drawn)),
        (await page.getAnnotations()) as Annotation[],
      )
      page.cleanup()
      result.body += html
      result.heading ||= heading
      if (isGarbled || 2 * drawn.filter((steps) => !steps.length).length >= Math.max(1, drawn.length)) result.garbled++
      else if (!heading) result.blank++
    } catch {
      result.broken++
    }
  }
  return result
}

/** A letter, or a move to the left. */
type Step = number | { unicode?: string } | null | undefined

/** Each piece of text as the page draws it, which takes longer to get. One in a font that cannot be loaded is empty. */
async function drawnText(page: Page): Promise<Step[][]> {
  const { OPS } = await getResolvedPDFJS()
  const { fnArray, argsArray } = await page.getOperatorList({ annotationMode: 0 })
  return fnArray.flatMap((operator, i) => (operator === OPS.showText ? [(argsArray[i] as Step[][])[0]!] : []))
}

/** For each accent that the page draws by itself, whether a letter stands just before it. */
function accentsInWords(drawn: Step[][]): boolean[] {
  const letterOf = (step: Step): string => (typeof step === 'object' && step?.unicode) || ''
  return drawn.flatMap((steps) =>
    steps.flatMap((step, i) => {
      const before = steps[i - 1]
      const isNear = typeof before === 'number' && before > -LEAST_SPACE
      return isAccent(letterOf(step)) ? /\p{L}/u.test(letterOf(isNear ? steps[i - 2] : before)) : []
    }),
  )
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
  const day = (written: string): string => /^(?:D:)?(\d{4})-?(\d\d)-?(\d\d)/.exec(written)?.slice(1).join('-') ?? ''
  const meta = {
    date: day(field('CreationDate', 'xmp:createdate')),
    'last-modified': day(field('ModDate', 'xmp:modifydate')),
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

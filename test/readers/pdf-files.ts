// Small PDF files for tests. They have no index of their objects, which readers rebuild.

export interface PdfPage {
  /** From the top down, a line apart unless `gap` is given. */
  lines?: { text: string; size?: number; gap?: number; href?: string }[]
  picture?: boolean
  /** Drawing steps in place of lines, with a second font, /F. */
  drawn?: { steps: string; font: string; toUnicode?: string[] }
}

export const utf16 = (text: string) => Buffer.from(text, 'utf16le').swap16().toString('hex')

/** The codes from 65 on stand for these letters. */
function characterMap(letters: string[]) {
  const pairs = letters.map((letter, i) => `<${(65 + i).toString(16)}> <${utf16(letter)}>`)
  return `begincmap 1 begincodespacerange <00> <ff> endcodespacerange ${pairs.length} beginbfchar ${pairs.join(' ')} endbfchar endcmap`
}

/** Lines as they look, from the left. Each word is drawn by itself, and so is each letter with `apart`. */
export function paintedPage(lines: string[], apart = false): PdfPage {
  const toUnicode = [...new Set(lines.join('').replaceAll(' ', ''))]
  const steps = lines.flatMap((line, row) =>
    Array.from(line.matchAll(apart ? /\S/g : /\S+/g), ({ 0: word, index }) => {
      const codes = Array.from(word, (letter) => (65 + toUnicode.indexOf(letter)).toString(16)).join('')
      return `/Span BMC BT /F ${10 + (index % 2) / 10} Tf ${20 + 6 * index} ${700 - 12 * row} Td <${codes}> Tj ET EMC`
    }),
  )
  const widths = `/FirstChar 65 /LastChar ${64 + toUnicode.length} /Widths [${'600 '.repeat(toUnicode.length)}]`
  return { drawn: { steps: steps.join('\n'), font: `/Subtype /Type1 /BaseFont /Courier ${widths}`, toUnicode } }
}

/** A page in a font that is read through one of Adobe's character maps. */
export const withMap = (map: string, ordering: string, codes: string) => ({
  lines: [{ text: 'Title' }],
  drawn: {
    steps: `BT /F 10 Tf 20 700 Td <${codes}> Tj ET`,
    font: `/Subtype /Type0 /BaseFont /Sung /Encoding /${map} /DescendantFonts [<< /Subtype /CIDFontType0 /BaseFont /Sung
      /CIDSystemInfo << /Registry (Adobe) /Ordering (${ordering}) /Supplement 0 >> /FontDescriptor << /FontName /Sung /Flags 4 >> >>]`,
  },
})

export function pdfFile(pages: PdfPage[], { info = '', trailer = '' } = {}): Buffer {
  const objects = ['<< /Type /Catalog /Pages 2 0 R >>', '', `<< ${info} >>`]
  const add = (object: string) => `${objects.push(object)} 0 R`
  const stream = (data: string, keys = '') => add(`<< ${keys} /Length ${data.length} >>\nstream\n${data}\nendstream`)
  const font = add('<< /Type /Font /Subtype /Type1 /BaseFont /Courier >>')
  const kids = pages.map(({ lines = [], picture, drawn: own }) => {
    let y = 800
    const links: string[] = []
    const drawn = lines.map(({ text, size = 10, gap = 12, href }) => {
      y -= gap
      const rect = [20, y - 2, 20 + 0.6 * size * text.length, y + size].join(' ')
      if (href) links.push(add(`<< /Subtype /Link /Rect [${rect}] /A << /S /URI /URI (${href}) >> >>`))
      return `BT /C ${size} Tf 20 ${y} Td (${text}) Tj ET`
    })
    const image =
      picture && stream('0', '/Subtype /Image /Width 1 /Height 1 /BitsPerComponent 8 /ColorSpace /DeviceGray')
    const resources = `/Font << /C ${font} ${own ? `/F << ${own.font} ${own.toUnicode ? `/ToUnicode ${stream(characterMap(own.toUnicode))}` : ''} >>` : ''} >> ${image ? `/XObject << /P ${image} >>` : ''}`
    const content = stream(image ? '/P Do' : [...drawn, own?.steps ?? ''].join('\n'))
    return add(
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 840] /Resources << ${resources} >> /Contents ${content} /Annots [${links.join(' ')}] >>`,
    )
  })
  objects[1] = `<< /Type /Pages /Count ${kids.length} /Kids [${kids.join(' ')}] >>`
  const body = objects.map((object, i) => `${i + 1} 0 obj\n${object}\nendobj\n`).join('')
  return Buffer.from(`%PDF-1.7\n${body}trailer\n<< /Root 1 0 R /Info 3 0 R ${trailer} >>\n%%EOF\n`, 'latin1')
}

// Small PDF files for tests. They have no index of their objects, which readers rebuild.

export interface PdfPage {
  /** From the top down, a line apart unless `gap` is given. */
  lines?: { text: string; size?: number; gap?: number; href?: string }[]
  picture?: boolean
}

export function pdfFile(pages: PdfPage[], { info = '', trailer = '' } = {}): Buffer {
  const objects = ['<< /Type /Catalog /Pages 2 0 R >>', '', `<< ${info} >>`]
  const add = (object: string) => `${objects.push(object)} 0 R`
  const stream = (data: string, keys = '') => add(`<< ${keys} /Length ${data.length} >>\nstream\n${data}\nendstream`)
  const font = add('<< /Type /Font /Subtype /Type1 /BaseFont /Courier >>')
  const kids = pages.map(({ lines = [], picture }) => {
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
    const resources = `/Font << /C ${font} >> ${image ? `/XObject << /P ${image} >>` : ''}`
    const content = stream(image ? '/P Do' : drawn.join('\n'))
    return add(
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 840] /Resources << ${resources} >> /Contents ${content} /Annots [${links.join(' ')}] >>`,
    )
  })
  objects[1] = `<< /Type /Pages /Count ${kids.length} /Kids [${kids.join(' ')}] >>`
  const body = objects.map((object, i) => `${i + 1} 0 obj\n${object}\nendobj\n`).join('')
  return Buffer.from(`%PDF-1.7\n${body}trailer\n<< /Root 1 0 R /Info 3 0 R ${trailer} >>\n%%EOF\n`, 'latin1')
}

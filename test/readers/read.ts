import { readMarkup } from '../../src/main/readers'

export const documentOf = (html: string, url = 'http://a.test/page', headers = {}) =>
  readMarkup({ url, body: Buffer.from(html), headers: { 'content-type': 'text/html; charset=utf-8', ...headers } })!

const SENTENCES = [
  'Orb weavers rebuild their webs each night, and eat the old silk before they begin the new frame.',
  'The first thread is let out on the wind until it catches on a twig at the other side of the gap.',
  'From its middle the spider drops to a third anchor, which makes the hub and the first three spokes.',
]

/** Paragraphs that begin with the marks `${mark}0`, `${mark}1` and so on. */
export const prose = (mark: string, count: number) =>
  Array.from({ length: count }, (_, i) => `<p>${mark}${i} ${SENTENCES[i % 3]} ${SENTENCES[(i + 1) % 3]}</p>`).join('')

// A made-up web of two camps. Each site cites the next few of its own camp, and the first of each cites its rival.
import { computed, doc, nonsense, respond, type Routes } from '../support/server'

export const SIDES = ['east', 'west']
export const CAMP_SIZE = 20
const CITED = [1, 2, 3, 5, 8]

/** Every fourth site is a folder of one platform. */
export const siteOf = (side: string, n: number) =>
  n % 4 === 3 ? `quill.localhost/${side}${n}` : `${side}${n}.localhost`

export const homeOf = (side: string, n: number, port: number | string) =>
  `http://${siteOf(side, n).replace('.localhost', `.localhost:${port}`)}/`

export const camps = (): Routes => ({
  '*': computed(({ href, port }) => {
    const [, side, number] = /(east|west)(\d+)/.exec(href) ?? []
    if (!side) return respond(404)
    const n = Number(number)
    const link = (camp: string, other: number) => `<a href="${homeOf(camp, other, port)}">The ${camp} ${other} blog</a>`
    const own = CITED.map((step) => link(side, (n + step) % CAMP_SIZE))
    const rival =
      n === 0
        ? link(
            SIDES.find((other) => other !== side)!,
            0,
          )
        : ''
    const shop = `<a href="http://shop.localhost:${port}/">Buy our mug</a>`
    return doc(`${side} ${n}`, `${nonsense(n)} ${own.join(' ')} ${rival} ${shop}`)
  }),
})

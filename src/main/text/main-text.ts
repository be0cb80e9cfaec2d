// A stored page's main text, as blocks of plain text and links. Nothing of its markup is passed on.
import { Readability } from '@mozilla/readability'
import { parseHTML } from 'linkedom/worker'
import type { Block, MainText, Run } from '../../shared/api/answers'
import type { Document } from '../readers'

/** Building a tree takes time that grows with the square of its depth. */
export const MAX_TAGS = 100_000
/** No article needs more, and Readability slows down on them. */
const ARTICLE_LIMITS = { tags: 20_000, depth: 100 }
/** An article has this many characters outside links, more than in links, and this share of all such on its page. */
const ARTICLE = { characters: 250, share: 0.2 }

const UNSEEN = /^(?:head|title|script|style|template|svg|iframe|noframes|noembed|select|datalist)$/
const INLINE =
  /^(?:a|abbr|acronym|b|bd[io]|big|cite|code|data|del|dfn|em|font|i|ins|kbd|label|mark|nobr|q|r[pt]|ruby|s|samp|small|span|strike|strong|su[bp]|time|tt|u|var|wbr|img)$/
const KINDS: Record<string, Block['kind']> = { li: 'item', pre: 'code', dt: 'heading' }

/** What is used here of a node of the DOM. */
export interface TreeNode {
  nodeType: number
  localName?: string
  data?: string
  childNodes: TreeNode[]
  getAttribute(name: string): string | null
  querySelectorAll(selector: string): TreeNode[]
}

const tagsOf = ({ markup }: Document): number => Object.values(markup.tags).reduce((sum, count) => sum + count, 0)

/** Null for plain text, and for a page of more than MAX_TAGS. */
export function treeOf(document: Document): TreeNode | null {
  if (document.type === 'text' || tagsOf(document) > MAX_TAGS) return null
  return parseTree(document.source)
}

/** The parser implies no `body`, so the page is put into one. */
export function parseTree(source: string): TreeNode {
  const inner = source.replace(/<!doctype[^<>]*>|<\/(?:body|html)\s*>/gi, '')
  return (parseHTML(`<html><head></head><body>${inner}</body></html>`) as unknown as { document: TreeNode }).document
}

/** It changes `tree`. */
export function mainText(document: Document, tree = treeOf(document)): MainText {
  if (!tree) {
    const kind = document.type === 'text' ? 'code' : 'paragraph'
    return { isArticle: false, blocks: document.blocks.flatMap((text) => blockOf(kind, [{ text }]) ?? []) }
  }
  const whole = blocksIn(tree)
  const isPlain =
    document.type === 'pdf' || tagsOf(document) > ARTICLE_LIMITS.tags || whole.depth > ARTICLE_LIMITS.depth
  const article = isPlain ? [] : articleIn(tree)
  const own = lengthOf(article, false)
  const isArticle =
    own >= ARTICLE.characters && own > lengthOf(article, true) && own >= ARTICLE.share * lengthOf(whole.blocks, false)
  return { isArticle, blocks: isArticle ? article : whole.blocks }
}

function articleIn(tree: TreeNode): Block[] {
  const options = { serializer: (node: unknown) => node as TreeNode, charThreshold: ARTICLE.characters }
  const content = new Readability(tree as never, options).parse()?.content
  return content ? blocksIn(content).blocks : []
}

function lengthOf(blocks: Block[], inLinks: boolean): number {
  const runs = blocks.flatMap((block) => block.runs).filter(({ href }) => (href !== undefined) === inLinks)
  return runs.reduce((sum, { text }) => sum + text.length, 0)
}

/** With an empty line between two blocks. */
export function plainText(blocks: Block[]): string {
  return blocks.map(({ runs }) => runs.map(({ text }) => text).join('')).join('\n\n')
}

/** The visible text under a node. It walks with a stack of its own, since pages nest to any depth. */
export function blocksIn(root: TreeNode): { blocks: Block[]; depth: number } {
  const blocks: Block[] = []
  let runs: Run[] = []
  let deepest = 0
  const stack = [
    {
      node: root as TreeNode | null,
      kind: 'paragraph' as Block['kind'],
      href: undefined as string | undefined,
      depth: 0,
    },
  ]
  let current: Block['kind'] = 'paragraph'
  const endBlock = (): void => {
    const block = blockOf(current, runs)
    if (block) blocks.push(block)
    runs = []
  }
  for (let step; (step = stack.pop());) {
    const { node, depth } = step
    let { kind, href } = step
    const name = node?.localName?.toLowerCase() ?? ''
    const add = (text: string): void => {
      current = kind
      const last = runs.at(-1)
      if (last && last.href === href) last.text += text
      else runs.push(href === undefined ? { text } : { text, href })
    }
    if (!node) endBlock()
    else if (node.nodeType === 3) add(node.data!)
    else if (name === 'img') add(href === undefined ? '' : ` ${node.getAttribute('alt') ?? ''} `)
    else if (name === 'br' && kind === 'code') add('\n')
    else if (node === root || (node.nodeType === 1 && !UNSEEN.test(name) && node.getAttribute('hidden') === null)) {
      if (name === 'td' || name === 'th') add(' ')
      else if (!INLINE.test(name)) {
        endBlock()
        stack.push({ ...step, node: null })
      }
      if (name === 'a') href = node.getAttribute('href')?.replace(/^#.*/s, '') || undefined
      if (/^h[1-6]$/.test(name)) kind = 'heading'
      else if (Object.hasOwn(KINDS, name)) kind = KINDS[name]!
      else if (name === 'dd') kind = 'paragraph'
      deepest = Math.max(deepest, depth)
      for (const child of [...node.childNodes].reverse()) stack.push({ node: child, kind, href, depth: depth + 1 })
    }
  }
  endBlock()
  return { blocks, depth: deepest }
}

/** With white space as a browser shows it. Null if nothing is left. */
function blockOf(kind: Block['kind'], runs: Run[]): Block | null {
  let afterSpace = true
  for (const run of kind === 'code' ? [] : runs) {
    run.text = run.text.replace(/\s+/g, ' ')
    if (afterSpace) run.text = run.text.trimStart()
    if (run.text) afterSpace = run.text.endsWith(' ')
  }
  const kept = runs.slice(0, runs.findLastIndex(({ text }) => text.trim()) + 1).filter(({ text }) => text)
  if (!kept.length) return null
  kept[0]!.text = kept[0]!.text.replace(/^[\r\n]+/, '')
  kept.at(-1)!.text = kept.at(-1)!.text.trimEnd()
  return { kind, runs: kept }
}

// META robots and X-Robots-Tag.

export const ROBOT_NAME = 'orbweaver'

export interface Directives {
  noindex: boolean
  nofollow: boolean
}

/** Directives that take a value after a colon. Any other word before a colon names a robot. */
const WITH_VALUE = new Set(['unavailable_after', 'max-snippet', 'max-image-preview', 'max-video-preview'])

/** `header` holds each X-Robots-Tag on a line of its own, as a robot's name reaches to the end of its header. */
export function readDirectives(meta: Map<string, string>, header = ''): Directives {
  const words = [meta.get('robots') ?? '', meta.get(ROBOT_NAME) ?? '']
  for (const line of header.toLowerCase().split('\n')) {
    let ours = true
    for (const part of line.split(',')) {
      const [, name, rest] = /^\s*([a-z][\w-]*)\s*:(.*)/.exec(part) ?? []
      if (name && WITH_VALUE.has(name)) continue
      if (name) ours = name === ROBOT_NAME
      if (ours) words.push(rest ?? part)
    }
  }
  const said = words
    .join(',')
    .toLowerCase()
    .replace(/[\w-]+\s*:\s*[\w-]+/g, '')
    .split(/[\s,;]+/)
  const none = said.includes('none')
  return { noindex: none || said.includes('noindex'), nofollow: none || said.includes('nofollow') }
}

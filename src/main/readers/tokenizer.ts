import { Tokenizer, type TokenizerCallbacks } from 'htmlparser2'

/** The private parts of htmlparser2's tokenizer that `leap` stands on. */
interface Inside {
  buffer: string
  index: number
  fastForwardTo(code: number): boolean
}

/** As the tokenizer's own loop to the next such character, several times quicker. It expects a single `write`. */
function leap(this: Inside, code: number): boolean {
  const at = this.buffer.indexOf(String.fromCharCode(code), this.index + 1)
  this.index = at < 0 ? this.buffer.length - 1 : at
  return at >= 0
}

class LeapingTokenizer extends Tokenizer {}
;(LeapingTokenizer.prototype as unknown as Inside).fastForwardTo = leap

/** Entities are left as they are written, since only then can it leap to the end of each text and value. */
export function tokenize(source: string, xhtml: boolean, callbacks: TokenizerCallbacks): void {
  const tokenizer = new LeapingTokenizer({ recognizeSelfClosing: xhtml, decodeEntities: false }, callbacks)
  tokenizer.write(source)
  tokenizer.end()
}

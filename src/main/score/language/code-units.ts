const scratch = Buffer.alloc(1 << 20)

/**
 * A text as numbers, followed by a 0. It is valid until the next call. Loops over this are several times faster
 * than over `charCodeAt`, which must cope with every inner form of a string.
 */
export function codeUnits(text: string): Uint16Array {
  const size = 2 * text.length + 2
  const buffer = size <= scratch.length ? scratch : Buffer.alloc(size)
  buffer.writeUInt16LE(0, buffer.write(text, 'utf16le'))
  return new Uint16Array(buffer.buffer, buffer.byteOffset, text.length + 1)
}

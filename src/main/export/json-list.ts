/** A JSON array with one item on each line, followed by `after`. */
export function* jsonList(items: Iterable<object>, after = ''): Generator<string> {
  let separator = '\n'
  yield '['
  for (const item of items) {
    yield separator + JSON.stringify(item)
    separator = ',\n'
  }
  yield `\n]${after}`
}

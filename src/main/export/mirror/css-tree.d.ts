// The parts of css-tree that load without its tables of CSS properties. Its own types cover only the whole.
declare module 'css-tree/tokenizer' {
  export { tokenize, tokenTypes } from 'css-tree'
}

declare module 'css-tree/utils' {
  export { string, url } from 'css-tree'
}

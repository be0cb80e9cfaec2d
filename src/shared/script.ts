// The hooks that a researcher's script may export. Either may be asynchronous.

export interface ScriptAddress {
  url: string
  /** Clicks from a seed. */
  depth: number
}

export interface ScriptPage {
  url: string
  title: string
  /** All the visible text, with a line for each block. */
  text: string
  /** The rendered document if there is one, else the served one. Empty for plain text. */
  html: string
}

/** A list becomes its items with semicolons between them. Empty values are passed over. */
export type ScriptCodes = Record<string, string | number | boolean | (string | number)[] | null | undefined>

export interface Script {
  /** False keeps the address from being requested. */
  shouldFetch?(address: ScriptAddress): boolean | void | Promise<boolean | void>
  /** Returns codes for the page. */
  onPage?(page: ScriptPage): ScriptCodes | void | Promise<ScriptCodes | void>
}

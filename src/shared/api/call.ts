// A call is declared once, with a schema for its argument and a type for its result. Both ends are typed from that.
import { z } from 'zod'

export interface Call<Args, Result> {
  args: z.ZodType<Args>
  /** Never set: it only carries the type. */
  result?: Result
}

export function call<Args>(args: z.ZodType<Args>): { returns<Result>(): Call<Args, Result> } {
  return { returns: () => ({ args }) }
}

export const nothing = z.void()
export const nodeId = z.number().int().nonnegative()

export type ArgsOf<Declared> = Declared extends Call<infer Args, unknown> ? Args : never
export type ResultOf<Declared> = Declared extends Call<unknown, infer Result> ? Result : never

export type Handlers<Calls, Context, More extends unknown[] = []> = {
  [Name in keyof Calls]: (
    context: Context,
    args: ArgsOf<Calls[Name]>,
    ...more: More
  ) => ResultOf<Calls[Name]> | Promise<ResultOf<Calls[Name]>>
}

export interface Progress {
  done: number
  /** 0 when it is not known. */
  total: number
  text: string
}

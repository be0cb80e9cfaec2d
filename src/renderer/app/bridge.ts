// The renderer's end of the gateway.
import type { AppEvent, Bridge, Calls } from '../../shared/api'
import type { ArgsOf, ResultOf } from '../../shared/api/call'

const bridge = (window as unknown as { orbweaver: Bridge }).orbweaver
const listeners = new Set<(event: AppEvent) => void>()
bridge.listen(announce)

/** Also lets a button do exactly what a native menu item does. */
export function announce(event: AppEvent): void {
  for (const listener of listeners) listener(event)
}

export type Arguments<Name extends keyof Calls> = ArgsOf<Calls[Name]>
export type Result<Name extends keyof Calls> = ResultOf<Calls[Name]>

export async function call<Name extends keyof Calls>(
  name: Name,
  ...[args, job]: undefined extends Arguments<Name>
    ? [args?: Arguments<Name>, job?: number]
    : [args: Arguments<Name>, job?: number]
): Promise<Result<Name>> {
  const answer = await bridge.call(name, args, job)
  if ('error' in answer) throw new Error(answer.error)
  return answer.result as Result<Name>
}

/** For a caller that knows the name only by its type. */
export const callAny = call as <Name extends keyof Calls>(
  name: Name,
  args: Arguments<Name>,
  job?: number,
) => Promise<Result<Name>>

/** Returns the function that ends the listening. */
export function listen(listener: (event: AppEvent) => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

export const drop = (files: File[]): void => bridge.drop(files)

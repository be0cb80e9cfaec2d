// The thread that works out costly fields for the window.
import { FIELDS } from '../../analysis/fields'
import { isCostly } from '../../analysis/fields/field'
import type { Measured, Network } from '../../graph/network'
import { yieldToWindow } from '../background'
import { serve } from '../thread'

yieldToWindow()

let network: Network

const served = {
  take: (next: Network): void => void (network = next),
  measure: (id: string, resolution: number): Promise<Measured> =>
    FIELDS.filter(isCostly)
      .find((field) => field.id === id)!
      .measure(network, resolution),
}
export type FieldThread = typeof served

serve(served)

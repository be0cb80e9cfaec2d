// Tells a host that cannot be reached from a machine that is offline.
import { Resolver as NameServer } from 'node:dns/promises'
import { networkInterfaces } from 'node:os'
import { codeOf } from '../../shared/errors'
import type { Verdict } from '../store/records'
import { isLocalHost, knownAddress, rangeOf } from './http/addresses'
import { systemResolver, type Resolver } from './http/dialer'

/** A Mac keeps these up while it is offline. */
const APPLE_INTERFACES = /^(?:utun|awdl|llw|anpi|bridge|gif|stf|ap)\d/

/** What is asked of the machine. */
export interface Machine {
  resolve: Resolver
  interfaces(): ReturnType<typeof networkInterfaces>
  /** Whether a name server is there to be asked, where the system says "no such host" without one. */
  hasNameServer(name: string): Promise<boolean>
}

const THIS_MACHINE: Machine = {
  resolve: systemResolver,
  interfaces: networkInterfaces,
  hasNameServer: async (name) =>
    process.platform === 'linux' ||
    new NameServer({ timeout: 2000, tries: 1 }).resolve4(name).then(
      () => true,
      (error: unknown) => !/^E(?:CONNREFUSED|TIMEOUT)$/.test(codeOf(error)),
    ),
}

export class Network {
  private readonly machine: Machine
  /** The name that answered last. */
  private knownGood: string | null = null

  constructor(machine: Partial<Machine> = {}) {
    this.machine = { ...THIS_MACHINE, ...machine }
  }

  noteAnswer(name: string): void {
    if (name !== this.knownGood && !knownAddress(name)) this.knownGood = name
  }

  /** Whether the fault is ours that this host could not be reached. */
  async isOffline(name: string, { cause }: Verdict): Promise<boolean> {
    const { machine, knownGood } = this
    if (isLocalHost(name) || name.endsWith('.invalid')) return false
    if (!this.hasInterface()) return true
    if (knownGood) return new Promise((done) => machine.resolve(knownGood, (error) => done(error !== null)))
    return cause === 'no-host' && !(await machine.hasNameServer(name))
  }

  private hasInterface(): boolean {
    return Object.entries(this.machine.interfaces()).some(
      ([name, addresses]) =>
        !APPLE_INTERFACES.test(name) &&
        addresses?.some(({ internal, address }) => !internal && rangeOf(address) !== 'link-local'),
    )
  }
}

// A name and a sentence for each way in which a request can go wrong.
import { codeOf, messageOf } from '../../../shared/errors'
import type { Cause, Verdict } from '../../store/records'

const TLS: Record<string, string> = {
  CERT_HAS_EXPIRED: 'the certificate has expired',
  CERT_NOT_YET_VALID: 'the certificate is not valid yet',
  DEPTH_ZERO_SELF_SIGNED_CERT: 'the certificate is self-signed',
  SELF_SIGNED_CERT_IN_CHAIN: 'the certificate has an unknown issuer',
  UNABLE_TO_GET_ISSUER_CERT_LOCALLY: 'the certificate has an unknown issuer',
  UNABLE_TO_VERIFY_LEAF_SIGNATURE: 'the certificate chain is incomplete or has an unknown issuer',
  ERR_TLS_CERT_ALTNAME_INVALID: 'the certificate is for another name',
  ERR_SSL_WRONG_VERSION_NUMBER: 'the server does not speak TLS on this port',
}

/** Limits of this machine, which say nothing about the web. */
const LOCAL: Record<string, string> = {
  EMFILE: 'Too many open files: this program has reached its limit (EMFILE)',
  ENFILE: 'Too many open files: this machine has reached its limit (ENFILE)',
  ENOBUFS: 'This machine has run out of network buffers or ports (ENOBUFS)',
  EADDRINUSE: 'This machine has run out of ports (EADDRINUSE)',
  ENOMEM: 'This machine has run out of memory (ENOMEM)',
  EAI_MEMORY: 'This machine has run out of memory (EAI_MEMORY)',
}

export const CUT = failed('reset', 'The connection was cut before the response was complete')
export const CANCELLED = failed('error', 'The request was cancelled')

const BY_CODE: Record<string, [Cause, string]> = {
  EAI_AGAIN: ['dns', 'DNS error: the name server did not answer'],
  EAI_FAIL: ['dns', 'DNS error: the name server failed'],
  ECONNREFUSED: ['connect', 'The connection was refused'],
  EHOSTUNREACH: ['connect', 'The host is unreachable'],
  EHOSTDOWN: ['connect', 'The host is unreachable'],
  ENETUNREACH: ['connect', 'The network is unreachable'],
  ENETDOWN: ['connect', 'The network is unreachable'],
  EADDRNOTAVAIL: ['connect', 'The network is unreachable'],
  ETIMEDOUT: ['connect', 'The connection timed out'],
  EACCES: ['connect', 'This machine’s firewall does not allow the connection'],
  EPERM: ['connect', 'This machine’s firewall does not allow the connection'],
}

/** Ends a request with a verdict that is already known. */
export class RequestFailure extends Error {
  constructor(readonly verdict: Verdict) {
    super(verdict.reason ?? '')
  }
}

export function failed(cause: Cause, reason: string): Verdict {
  return { state: 'failed', cause, reason }
}

export function skipped(cause: Cause, reason: string): Verdict {
  return { state: 'skipped', cause, reason }
}

export function verdictOfError(thrown: unknown): Verdict {
  // There is an error for each address of a host.
  const errors: unknown[] = thrown instanceof AggregateError ? thrown.errors : [thrown]
  const error = errors.find((one) => LOCAL[codeOf(one)]) ?? errors[0]
  if (error instanceof RequestFailure) return error.verdict
  const code = codeOf(error)
  const message = messageOf(error).trim()
  if (code === 'PRIVATE_ADDRESS') return skipped('private-address', `Not followed: ${message}`)
  if (code === 'ENOTFOUND' || code === 'ENODATA') {
    return { state: 'dead', cause: 'no-host', reason: 'DNS error: there is no such host' }
  }
  if (LOCAL[code]) return failed('local', LOCAL[code])
  if (code === 'ECONNRESET' || code === 'EPIPE' || code === 'UND_ERR_SOCKET') return CUT
  const known = BY_CODE[code]
  if (known) return failed(...known)
  if (TLS[code] || /CERT|SSL|TLS|EPROTO/.test(code)) return failed('tls', `TLS error: ${TLS[code] ?? code}`)
  if (code.startsWith('HPE_') || (error instanceof Error && error.name === 'HTTPParserError')) {
    return failed('malformed', `Malformed response: ${/\((.*)\)$/.exec(message)?.[1] ?? message}`)
  }
  return failed('error', `The request failed: ${message}`)
}

/** The host could not be reached at all, which says nothing about the page. */
export function isUnreachable({ cause }: Verdict): boolean {
  return cause === 'connect' || cause === 'dns' || cause === 'no-host'
}

export function isWorthRetrying({ cause }: Verdict, status = 0): boolean {
  if (cause === 'status') return status === 408 || status === 429 || (status >= 500 && status !== 501)
  return cause === 'connect' || cause === 'dns' || cause === 'timeout' || cause === 'reset'
}

// Whom TLS trusts, and the intermediate certificates that some servers forget to send.
import { constants, X509Certificate } from 'node:crypto'
import tls from 'node:tls'

const MAX_MISSING = 4
const MAX_ADDRESSES = 3

/** Null when the address gives nothing. */
export type Download = (url: string) => Promise<Buffer | null>

export class Certificates {
  private roots: string[] | undefined
  private parsedRoots: X509Certificate[] | undefined
  private readonly intermediates = new Set<string>()
  private readonly downloads = new Map<string, Promise<X509Certificate[]>>()
  private current: tls.SecureContext | undefined

  constructor(private readonly download: Download) {}

  /** Reading the system's store takes a while, so it waits for the first need. */
  get context(): tls.SecureContext {
    this.roots ??= [...tls.getCACertificates('default'), ...systemRoots()]
    return (this.current ??= tls.createSecureContext({
      ca: [...this.roots, ...this.intermediates],
      // Browsers talk to servers that predate secure renegotiation.
      secureOptions: constants.SSL_OP_LEGACY_SERVER_CONNECT,
    }))
  }

  /**
   * Fetches the issuers that a chain lacks, from where its certificates say they are. They are kept only if they lead to
   * a root that was trusted before, and the next handshake verifies the whole chain as usual.
   */
  async complete(leaf: tls.DetailedPeerCertificate): Promise<boolean> {
    let sent = leaf
    for (let i = 0; i < MAX_MISSING && sent.issuerCertificate?.raw; i++) sent = sent.issuerCertificate
    this.parsedRoots ??= (this.roots ?? []).flatMap(parse)
    const missing: string[] = []
    let last: X509Certificate | undefined = new X509Certificate(sent.raw)
    while (missing.length < MAX_MISSING && (last = await this.issuerOf(last))) {
      missing.push(last.toString())
      if (!this.parsedRoots.some((root) => isIssuer(root, last!))) continue
      if (missing.some((pem) => !this.intermediates.has(pem))) this.current = undefined
      for (const pem of missing) this.intermediates.add(pem)
      return true
    }
    return false
  }

  private async issuerOf(certificate: X509Certificate): Promise<X509Certificate | undefined> {
    const addresses = certificate.infoAccess?.match(/(?<=^CA Issuers - URI:)http:\S+/gm) ?? []
    for (const url of addresses.slice(0, MAX_ADDRESSES)) {
      const found = await this.downloads.get(url)?.then((known) => (known.length ? known : undefined))
      const candidates = found ?? (await this.fetch(url))
      // One that is its own issuer would become a root.
      const issuer = candidates.find((one) => one.subject !== one.issuer && isIssuer(one, certificate))
      if (issuer) return issuer
    }
  }

  private fetch(url: string): Promise<X509Certificate[]> {
    const download = this.download(url).then((bytes) => (bytes ? certificatesIn(bytes) : []))
    this.downloads.set(url, download)
    return download
  }
}

/** An intranet's authority is in the system's store. Node fails to read some of those on Windows. */
function systemRoots(): string[] {
  try {
    return tls.getCACertificates('system')
  } catch {
    return []
  }
}

function isIssuer(issuer: X509Certificate, certificate: X509Certificate): boolean {
  return certificate.checkIssued(issuer) && certificate.verify(issuer.publicKey)
}

function parse(source: string | Buffer): X509Certificate[] {
  try {
    return [new X509Certificate(source)]
  } catch {
    return []
  }
}

/** Reads PEM, DER, and the PKCS #7 bundles in which DER certificates lie end to end. */
function certificatesIn(bytes: Buffer): X509Certificate[] {
  const text = bytes.toString('latin1')
  const pems = text.match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g)
  if (pems) return pems.flatMap(parse)
  // A certificate is a long sequence that begins with another sequence.
  return [...text.matchAll(/\x30\x82(?=[^]{2}\x30[\x81\x82])/g)].flatMap(({ index }) =>
    parse(bytes.subarray(index, index + 4 + bytes.readUInt16BE(index + 2))),
  )
}

// Only the app's main thread can ask Chromium for the system's proxy, so it answers for all the others.
import { randomUUID } from 'node:crypto'
import { BroadcastChannel, getEnvironmentData, setEnvironmentData } from 'node:worker_threads'

const NAME = 'orbweaver:system-proxy'
const SCHEMES: Record<string, string> = { PROXY: 'http', HTTPS: 'https', SOCKS: 'socks4', SOCKS5: 'socks5' }

interface Message {
  id: string
  origin?: string
  /** As a PAC script gives it: `PROXY host:port; DIRECT`. */
  answer?: string
}

/** Threads that start after this call use the proxies that `resolve` names. Returns the function that ends it. */
export function shareSystemProxy(resolve: (url: string) => Promise<string>): () => void {
  const channel = new BroadcastChannel(NAME)
  channel.onmessage = async ({ data }) => {
    const { id, origin } = data as Message
    if (origin) channel.postMessage({ id, answer: await resolve(origin).catch(() => 'DIRECT') })
  }
  channel.unref()
  setEnvironmentData(NAME, true)
  return () => {
    setEnvironmentData(NAME, false)
    channel.close()
  }
}

export async function systemProxyFor(origin: string): Promise<URL | null> {
  if (!getEnvironmentData(NAME)) return null
  const channel = new BroadcastChannel(NAME)
  const question = { id: randomUUID(), origin }
  const answer = await new Promise<string>((resolve) => {
    channel.onmessage = ({ data }) => {
      const { id, answer } = data as Message
      if (id === question.id) resolve(answer ?? '')
    }
    channel.postMessage(question)
  })
  channel.close()
  const [, kind = '', address] = /^\s*(\w+)\s+([^\s;]+)/.exec(answer) ?? []
  return SCHEMES[kind] ? URL.parse(`${SCHEMES[kind]}://${address}`) : null
}

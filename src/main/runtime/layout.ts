import type { Network } from '../graph/network'
import { Thread } from './thread'
import type { LayoutThread } from './threads/layout'

export async function layOutInThread(network: Network, previous: Float32Array): Promise<Float32Array> {
  const thread = new Thread<LayoutThread>('layout')
  try {
    return await thread.call('layOut', network, previous)
  } finally {
    void thread.terminate()
  }
}

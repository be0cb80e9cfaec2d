import { Component, type ReactNode } from 'react'
import { messageOf } from '../../shared/errors'
import { Empty } from '../ui/Empty'

/** Keeps a fault in one view from blanking the window. */
export class Guard extends Component<{ children: ReactNode }, { error: string | null }> {
  override state = { error: null }

  static getDerivedStateFromError(error: unknown): { error: string } {
    return { error: messageOf(error) }
  }

  override render(): ReactNode {
    if (this.state.error === null) return this.props.children
    return (
      <Empty title="This view has failed">
        <p>{this.state.error}. The crawl is not affected.</p>
        <button onClick={() => this.setState({ error: null })}>Try again</button>
      </Empty>
    )
  }
}

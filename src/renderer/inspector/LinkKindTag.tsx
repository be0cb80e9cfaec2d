import type { ReactNode } from 'react'
import type { LinkKind } from '../../shared/api/view'

const MEANINGS: Record<LinkKind, string> = {
  text: 'It stands in the main text',
  template: 'It stands in a menu, header, footer, sidebar or blogroll',
  comment: 'It stands in a reader’s comment',
  advert: 'It is sponsored, or leads into an advertising network',
  button: 'It works a service, such as sharing',
  embed: 'The page loads it',
  frame: 'The page shows it in a frame',
  redirect: 'The address redirects to it',
  form: 'A form leads to it',
}

export function LinkKindTag({ kind }: { kind: LinkKind }): ReactNode {
  return (
    <span className={`link-tag ${kind === 'text' ? '' : 'muted'}`} title={MEANINGS[kind]}>
      {kind}
    </span>
  )
}

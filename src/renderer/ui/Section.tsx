import type { ReactNode } from 'react'

export function Section(props: { title: string; aside?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <section className="section stack" aria-label={props.title.split(' · ')[0]}>
      <header className="row">
        <h2>{props.title}</h2>
        {props.aside}
      </header>
      {props.children}
    </section>
  )
}

// What the robot has not read, in words, with the way to read it. The window and the command say the same.
import { plural } from './format'
import type { Settings } from './settings'
import type { Missed } from './status'

export interface Omission {
  kind: 'scripts' | 'logins' | 'pdfs' | 'forms'
  text: string
  /** The option of `resume` that reads them. */
  flag: string
  /** The same as a change of the settings, where it is one. */
  change?: Partial<Settings>
}

export function describeMissed({ scripts, logins, pdfs, forms }: Missed, { render }: Settings): Omission[] {
  const shells: Omission = {
    kind: 'scripts',
    text: `${plural(scripts, 'page needs', 'pages need')} scripts, and ${scripts > 1 ? 'look' : 'looks'} empty without them.`,
    flag: '--render auto',
    change: { render: 'auto' },
  }
  const unrendered = `${plural(scripts, 'page')} could not be rendered. Each gives its reason.`
  const all: [number, Omission][] = [
    [scripts, render === 'never' ? shells : { kind: 'scripts', text: unrendered, flag: '--retry' }],
    [
      logins,
      {
        kind: 'logins',
        text: `${plural(logins, 'page asks', 'pages ask')} for a login.`,
        flag: '--cookies cookies.txt',
      },
    ],
    [
      pdfs,
      { kind: 'pdfs', text: `${plural(pdfs, 'PDF was', 'PDFs were')} not read.`, flag: '--pdf', change: { pdf: true } },
    ],
    [
      forms,
      {
        kind: 'forms',
        text: `${plural(forms, 'page has', 'pages have')} a form that was not filled in.`,
        flag: '--forms',
        change: { forms: true },
      },
    ],
  ]
  return all.flatMap(([count, omission]) => (count ? omission : []))
}

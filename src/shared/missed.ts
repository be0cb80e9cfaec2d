// What the robot has not read, in words, with the way to read it. The window and the command say the same.
import { plural } from './format'
import type { Settings } from './settings'
import type { Missed } from './status'

export interface Omission {
  kind: 'scripts' | 'retry' | 'login' | 'consent' | 'bot-check' | 'pdfs' | 'forms'
  text: string
  /** The option of `resume` that reads them, if any does. */
  flag?: string
}

export function describeMissed(missed: Missed, { render }: Settings): Omission[] {
  const { scripts, logins, walls, botChecks, archiveErrors, pdfs, forms } = missed
  const cookies = '--cookies cookies.txt'
  const all: [count: number, kind: Omission['kind'], text: string, flag?: string][] = [
    render === 'never'
      ? [
          scripts,
          'scripts',
          `${plural(scripts, 'page needs', 'pages need')} scripts to show everything.`,
          '--render auto',
        ]
      : [scripts, 'retry', `${plural(scripts, 'page')} could not be rendered in full.`, '--retry'],
    [archiveErrors, 'retry', `The archive failed to give ${plural(archiveErrors, 'page')}.`, '--retry'],
    [logins, 'login', `${plural(logins, 'page asks', 'pages ask')} for a login.`, cookies],
    [walls, 'consent', `${plural(walls, 'page is', 'pages are')} behind a consent wall.`, cookies],
    [botChecks, 'bot-check', `${plural(botChecks, 'page is', 'pages are')} behind a bot check.`],
    [pdfs, 'pdfs', `${plural(pdfs, 'PDF was', 'PDFs were')} not read.`, '--pdf'],
    [forms, 'forms', `${plural(forms, 'page has', 'pages have')} a search form.`, '--forms --form-text WORDS'],
  ]
  return all.flatMap(([count, kind, text, flag]) => (count ? { kind, text, flag } : []))
}

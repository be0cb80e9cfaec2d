const ISO = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d:?\d\d)?)?$/i
const MONTH = /\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)/i
const YEAR = /\b\d{4}\b|-[a-z]{3}-\d\d /i
const ZONE = /\b(?:GMT|UTC?|[ECMP][SD]T)\b| [+-]\d{4}$/i

/** A date as servers and authors write it, in ISO 8601. Without a zone it is UTC, so that it reads alike everywhere. */
export function isoDate(written: string | undefined): string | null {
  const text = written?.split('\n')[0]!.trim().slice(0, 100) ?? ''
  const [, day, time = '00:00', zone = 'Z'] = ISO.exec(text) ?? []
  // Date.parse finds a date in almost anything, such as "version 2".
  if (!day && !(MONTH.test(text) && YEAR.test(text))) return null
  const date = new Date(day ? `${day}T${time}${zone}` : ZONE.test(text) ? text : `${text} GMT`)
  // Servers that do not know the date send the start of 1970.
  return date.getTime() > 0 && date.getUTCFullYear() <= 9999 ? date.toISOString().replace(/\.\d+/, '') : null
}

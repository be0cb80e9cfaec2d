// The crawl file's tables. A change to them is a new entry in MIGRATIONS; an entry that was released never changes.
import type { DatabaseSync } from 'node:sqlite'
import { APPLICATION_ID } from '../files/crawl-files'

const VERSION_1 = `
CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL); -- JSON values

CREATE TABLE nodes (
  id INTEGER PRIMARY KEY,             -- from 0, without gaps
  url TEXT NOT NULL,
  state TEXT NOT NULL,
  cause TEXT,                         -- the rule or error that decided the state
  reason TEXT,                        -- the same as a sentence
  response INTEGER,                   -- the latest
  hole INTEGER,
  in_sitemap INTEGER NOT NULL DEFAULT 0,
  hidden INTEGER NOT NULL DEFAULT 0,  -- 1: excluded, so shown as skipped; 2: reached only through excluded nodes
  found_at INTEGER NOT NULL
);

CREATE TABLE seeds (node INTEGER NOT NULL UNIQUE, bare INTEGER NOT NULL); -- bare: typed without a scheme

CREATE TABLE responses (
  id INTEGER PRIMARY KEY,             -- in order of arrival
  node INTEGER NOT NULL,
  method TEXT NOT NULL,
  started_at INTEGER NOT NULL,
  elapsed INTEGER,                    -- milliseconds
  status INTEGER NOT NULL,
  headers TEXT NOT NULL               -- JSON, without cookies
);

CREATE TABLE pages (
  response INTEGER PRIMARY KEY,
  title TEXT,
  lang TEXT,
  encoding TEXT NOT NULL,
  canonical TEXT,
  flags INTEGER NOT NULL,             -- 1 HTML, 2 noindex, 4 nofollow, 8 self-link, 16 nothing new
  bytes INTEGER NOT NULL,
  length INTEGER NOT NULL,            -- indexed words, those of the title twice
  markup TEXT NOT NULL                -- JSON: counts of tags and attributes
);

CREATE TABLE bodies (response INTEGER PRIMARY KEY, data BLOB NOT NULL); -- Zstandard, without content encoding

-- One row for all the links of a response: a row for each would make large crawls several times slower.
CREATE TABLE links (
  response INTEGER PRIMARY KEY,
  targets TEXT NOT NULL,              -- JSON: node * 4 + kind
  counts TEXT NOT NULL,               -- JSON, in the same order
  anchors TEXT NOT NULL
);

CREATE VIEW edges AS
SELECT nodes.id AS source, target.value >> 2 AS target,
  '["redirect","frame","link","embed"]' ->> (target.value & 3) AS kind,
  anchors ->> target.key AS anchor, counts ->> target.key AS count
FROM nodes JOIN links USING (response), json_each(targets) AS target
WHERE nodes.hidden = 0;

CREATE TABLE holes (
  id INTEGER PRIMARY KEY,
  kind TEXT NOT NULL,
  pattern TEXT NOT NULL,
  entry INTEGER NOT NULL,
  evidence TEXT NOT NULL,
  allowed INTEGER NOT NULL DEFAULT 0
);

-- Each term of a page is one token, "term_frequency". Without positions the index is small and quick to write.
CREATE VIRTUAL TABLE terms USING fts5(text, content='', detail=none, columnsize=0, tokenize="ascii tokenchars '_'");
CREATE VIRTUAL TABLE vocabulary USING fts5vocab(terms, row);
INSERT INTO terms (terms, rank) VALUES ('automerge', 16);
`

/** What a version adds. Its columns are null in the rows of earlier versions. */
interface Additions {
  columns: Record<string, string[]>
  tables: Record<string, string>
  /** Statements that follow them. */
  rest: string[]
}

/** A JSON object here goes by an edge's position in `targets`. */
const COLUMNS_2 = {
  pages: [
    'needs TEXT', // "scripts" or "login"
    'author TEXT',
    'forms INTEGER', // how many GET forms it has
  ],
  links: [
    'kinds TEXT', // JSON object: the kinds that two bits cannot hold, which `targets` has as links
    'more_anchors TEXT', // JSON object: the distinct anchors after the first
    'rels TEXT', // JSON object: the `rel` values
    'menu TEXT', // JSON list of positions: links in a menu. Only version 2 wrote it
    'malformed TEXT', // JSON list: links that name no address
    'targets_sum INTEGER',
    'details_sum INTEGER',
  ],
}

const TABLES_2 = {
  documents: `(
  response INTEGER NOT NULL,
  kind TEXT NOT NULL,                 -- rendered: the page after its scripts; extracted: what was read from a PDF
  data BLOB NOT NULL,                 -- Zstandard
  PRIMARY KEY (response, kind)
)`,
  last_copies: `(
  url TEXT PRIMARY KEY,               -- a page that this visit did not get
  data BLOB NOT NULL                  -- JSON in Zstandard: what an earlier visit read of it
)`,
  sites: `(
  name TEXT PRIMARY KEY,
  prefixes TEXT NOT NULL,             -- JSON
  status TEXT,                        -- in, out or undecided
  start TEXT NOT NULL                 -- JSON
)`,
  codes: `(
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  kind TEXT NOT NULL,                 -- site, page or seed
  target TEXT NOT NULL,               -- a site's name, or an address
  name TEXT NOT NULL,
  value TEXT NOT NULL,
  origin TEXT NOT NULL,               -- researcher, script or predicted
  confidence REAL,
  UNIQUE (kind, target, name, origin)
)`,
  study_log: `(
  id INTEGER PRIMARY KEY,
  at INTEGER NOT NULL,
  kind TEXT NOT NULL,
  text TEXT NOT NULL,
  data TEXT NOT NULL,                 -- JSON
  undo TEXT,                          -- JSON: what it replaced
  undone INTEGER NOT NULL DEFAULT 0
)`,
}

const VERSION_2: Additions = {
  columns: COLUMNS_2,
  tables: TABLES_2,
  rest: [
    "INSERT INTO meta SELECT 'lastOfVersion1', max(id) FROM responses HAVING count(*)",
    'DROP VIEW edges',
    edgesView('JOIN links USING (response)'),
  ],
}

const VERSION_3: Additions = {
  columns: {
    // An earlier response of this node, whose page, body and links this one repeats. `headers` is then a JSON merge patch.
    responses: ['content INTEGER'],
    pages: [
      'published TEXT',
      'modified TEXT',
      // Only for a page of an earlier version, which keeps the state and the `lang` that it was indexed with.
      'language TEXT',
      'stand_in TEXT', // JSON: its verdict
    ],
    sites: ['split TEXT'], // JSON: the rule by which its authors are sites of their own
    links: ['places BLOB'], // 16 bits for each of `targets`, little-endian: its context, and a hash of its passage
  },
  tables: {
    // What `nodes` said of a response while it was the node's own.
    superseded: '(response INTEGER PRIMARY KEY, state TEXT NOT NULL, cause TEXT, reason TEXT)',
  },
  rest: [
    "INSERT INTO meta SELECT 'lastOfVersion2', max(id) FROM responses HAVING count(*)",
    'CREATE INDEX captures ON responses (node)',
    `CREATE TRIGGER keep_verdict AFTER UPDATE OF response ON nodes
WHEN old.response IS NOT NULL AND old.response IS NOT new.response
BEGIN INSERT OR REPLACE INTO superseded VALUES (old.response, old.state, old.cause, old.reason); END`,
    'DROP VIEW edges',
    edgesView(
      'JOIN responses ON responses.id = nodes.response JOIN links ON links.response = coalesce(content, responses.id)',
    ),
  ],
}

function edgesView(join: string): string {
  return `CREATE VIEW edges AS
SELECT nodes.id AS source, target.value >> 2 AS target,
  coalesce(kinds ->> ('$."' || target.key || '"'), '["redirect","frame","link","embed"]' ->> (target.value & 3)) AS kind,
  anchors ->> target.key AS anchor, counts ->> target.key AS count,
  coalesce(rels ->> ('$."' || target.key || '"'), '') AS rel
FROM nodes ${join}, json_each(targets) AS target
WHERE nodes.hidden = 0`
}

const addColumns = ([table, added]: [string, string[]]): string[] =>
  added.map((column) => `ALTER TABLE ${table} ADD ${column}`)

/** From version 2 on. They rewrite no row, so a migration is quick however large the file is. */
const ADDITIONS = [VERSION_2, VERSION_3]

const MIGRATIONS: readonly string[] = [
  VERSION_1,
  ...ADDITIONS.map(({ columns, tables, rest }) =>
    [
      ...Object.entries(columns).flatMap(addColumns),
      ...Object.entries(tables).map(([table, definition]) => `CREATE TABLE ${table} ${definition}`),
      ...rest,
    ].join(';'),
  ),
]

export const FORMAT_VERSION = MIGRATIONS.length

export function versionOf(db: DatabaseSync): number {
  return Number(db.prepare('PRAGMA user_version').get()?.['user_version'])
}

/** Brings a file to the current version, wholly or not at all. Only the holder of the lock may call this. */
export function migrate(db: DatabaseSync): void {
  const from = versionOf(db)
  if (from === FORMAT_VERSION) return
  db.exec(`BEGIN IMMEDIATE; ${MIGRATIONS.slice(from).join(';')};
    PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${FORMAT_VERSION}; COMMIT`)
}

/** Temporary tables and views, which live outside the file and make one of this version read as if it were migrated. */
export function overlayFor(version: number): { create: string; drop: string } {
  const missing = ADDITIONS.slice(version - 1)
  const tables = missing.flatMap((added) => Object.entries(added.tables))
  const columns = missing.flatMap((added) => Object.entries(added.columns))
  const isMissing = ([table]: [string, unknown]): boolean => tables.some(([name]) => name === table)
  const widened = [...Map.groupBy(columns, ([table]) => table)].filter((table) => !isMissing(table))
  const views = widened.map(([table, additions]) => {
    const nulls = additions.flatMap(([, added]) => added.map((column) => `NULL AS ${column.split(' ')[0]}`))
    return `CREATE TEMP VIEW ${table} AS SELECT *, ${nulls.join()} FROM main.${table}`
  })
  return {
    create: [
      ...views,
      ...tables.map(([table, definition]) => `CREATE TEMP TABLE ${table} ${definition}`),
      ...columns.filter(isMissing).flatMap(addColumns),
    ].join(';'),
    drop: [
      ...widened.map(([table]) => `DROP VIEW temp.${table}`),
      ...tables.map(([table]) => `DROP TABLE temp.${table}`),
    ].join(';'),
  }
}

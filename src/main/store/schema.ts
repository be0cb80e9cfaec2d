// The crawl file's tables. A change to them is a new entry in MIGRATIONS; an entry that was released never changes.
import type { DatabaseSync } from 'node:sqlite'

/** "ORBW" */
export const APPLICATION_ID = 0x4f524257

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

const MIGRATIONS: readonly string[] = [VERSION_1]

export const FORMAT_VERSION = MIGRATIONS.length

/** Brings a file from its version to the current one, wholly or not at all. */
export function migrate(db: DatabaseSync, from: number): void {
  if (from === FORMAT_VERSION) return
  db.exec(`BEGIN; ${MIGRATIONS.slice(from).join(';')};
    PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${FORMAT_VERSION}; COMMIT`)
}

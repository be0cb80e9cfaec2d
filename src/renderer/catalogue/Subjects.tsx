import { Tag } from 'lucide-react'
import type { ReactNode } from 'react'
import { count, plainLine } from '../../shared/format'
import { directoryNote, type Directory, type Subject } from '../../shared/reports/subjects'
import { Section } from '../ui/Section'

/** The subjects that these names lead through, as far as they exist. */
export function subjectsOn(names: string[], subjects: Subject[] = []): Subject[] {
  const found = subjects.find(({ name }) => name === names[0])
  return found ? [found, ...subjectsOn(names.slice(1), found.children)] : []
}

interface TreeProps {
  /** The names of the chosen subject and those above it. */
  path: string[]
  onChoose(path: string[]): void
}

interface Props extends TreeProps {
  directory: Directory | null
  onCode(code: string | null): void
}

export function Subjects({ directory, onCode, ...tree }: Props): ReactNode {
  return (
    <Section title="Subjects">
      {directory && directory.codes.length > 0 && (
        <select
          aria-label="Subjects named by"
          value={directory.code ?? ''}
          onChange={({ target }) => onCode(target.value || null)}
        >
          <option value="">By their words</option>
          {directory.codes.map((code) => (
            <option key={code} value={code}>
              By the code “{code}”
            </option>
          ))}
        </select>
      )}
      {directory && <Branches subjects={directory.subjects} above={[]} {...tree} />}
      <p className="muted subjects-note">{directory ? directoryNote(directory) : 'Not worked out yet.'}</p>
    </Section>
  )
}

function Branches({
  subjects,
  above,
  path,
  onChoose,
}: TreeProps & { subjects: Subject[]; above: string[] }): ReactNode {
  return (
    <ul className="subjects">
      {subjects.map(({ name, namedBy, pages, children }, i) => {
        const own = [...above, name]
        const isOnPath = path[above.length] === name
        const isChosen = isOnPath && path.length === own.length
        return (
          <li key={i} className="choices">
            <button
              className="quiet"
              title={name}
              aria-pressed={isChosen}
              aria-expanded={children.length ? isOnPath : undefined}
              onClick={() => onChoose(isChosen ? above : own)}
            >
              <span className={namedBy === 'other' ? 'muted' : undefined}>
                {namedBy === 'code' && <Tag size={11} aria-label="Code" />} {plainLine(name)}
              </span>
              <span className="number">{count(pages.length)}</span>
            </button>
            {isOnPath && children.length > 0 && (
              <Branches subjects={children} above={own} path={path} onChoose={onChoose} />
            )}
          </li>
        )
      })}
    </ul>
  )
}

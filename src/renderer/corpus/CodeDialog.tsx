import { useState, type ReactNode } from 'react'
import { NOTE } from '../../shared/corpus'
import { plural, shortAddress } from '../../shared/format'
import { useAnswer } from '../app/answers'
import type { CorpusDialog } from './open-dialogs'
import { EditDialog } from './EditDialog'
import { editCorpus } from './edits'
import { TextField } from './TextField'

const OFFERED = 12

/** Coding goes through many sites with one code, so its name is kept. */
let lastName = ''

export default function CodeDialog({ on, targets, ...given }: CorpusDialog & { kind: 'code' }): ReactNode {
  const ofSites = useAnswer('sites.summary', undefined)?.codes ?? []
  const ofPages = useAnswer('sites.pageCodes', on === 'page' ? '' : null)?.known ?? []
  const known = new Map([...ofSites, ...ofPages])
  const [name, setName] = useState(given.name ?? lastName)
  const [value, setValue] = useState(given.value ?? '')
  const [note, setNote] = useState('')
  const existing = [name.trim(), ...known.keys()].find(
    (one) => known.has(one) && one.toLowerCase() === name.trim().toLowerCase(),
  )
  const values = known.get(existing ?? '') ?? []
  function submit(chosen: string): Promise<void> {
    lastName = name === NOTE ? lastName : name
    const pairs = targets.map((target): [string, string] => [target, chosen])
    return editCorpus({ kind: 'code', on, name, values: pairs, note: note.trim() || undefined })
  }
  return (
    <EditDialog
      title={`Code ${targets.length === 1 ? shortAddress(targets[0]!) : plural(targets.length, on)}`}
      action="Set the code"
      disabled={!name.trim() || !value.trim()}
      onSubmit={() => submit(value.trim())}
      other={existing ? { action: 'Clear the code', run: () => submit('') } : undefined}
    >
      <TextField
        label="Code"
        placeholder="such as leaning, language or kind"
        value={name}
        options={[...known.keys()]}
        maxLength={200}
        onChange={setName}
      />
      <TextField
        label="Value"
        value={value}
        options={values}
        onChange={setValue}
        ref={focusIf(Boolean(given.name ?? lastName))}
      />
      {name !== NOTE && values.length > 0 && (
        <p className="row flow">
          {values.slice(0, OFFERED).map((used) => (
            <button key={used} type="button" className="link clip" onClick={() => setValue(used)}>
              {used}
            </button>
          ))}
        </p>
      )}
      {name !== NOTE && <TextField label="Reason (optional)" value={note} onChange={setNote} />}
    </EditDialog>
  )
}

/** A dialog gives the focus to the element with this attribute when it opens. */
const focusIf = (wanted: boolean) => (input: HTMLInputElement | null) =>
  void input?.toggleAttribute('autofocus', wanted)

import { codeOf, InputError } from '../../shared/errors'

const PROBLEMS: Record<string, string> = {
  ENOENT: 'it, or its folder, does not exist',
  EISDIR: 'it is a folder',
  ENOTDIR: 'a part of its path is not a folder',
  EEXIST: 'a file of that name is in the way',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied, or another program has it open',
  EBUSY: 'another program has it open',
  EROFS: 'the disk is read-only',
  ENAMETOOLONG: 'its name is too long',
}

/** Rewords an error of the file system as a sentence about the file. Other errors pass through. */
export function explainFileError(error: unknown, path: string, verb: 'read' | 'written'): unknown {
  const code = codeOf(error)
  if (/^(?:ENOSPC|EDQUOT|EFBIG)$/.test(code)) return new Error(`${path} cannot be ${verb}: the disk is full.`)
  return PROBLEMS[code] ? new InputError(`${path} cannot be ${verb}: ${PROBLEMS[code]}.`) : error
}

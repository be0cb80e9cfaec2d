import { count, plural } from '../../shared/format'
import type { Look } from '../../shared/layout'
import type { SceneSummary } from '../../shared/scene'

/** What is drawn, and what is not. */
export function describeScene({ drawn, folded, groups, edgesLeftOut, menuLinks }: SceneSummary, look: Look): string {
  const isSites = look.level === 'sites'
  const hidden = [
    ...(menuLinks && !look.menuLinks && !isSites ? [plural(menuLinks, 'menu link')] : []),
    ...(edgesLeftOut ? [plural(edgesLeftOut, 'weaker line')] : []),
  ]
  return [
    `${plural(drawn, isSites ? 'site' : 'node')} drawn`,
    ...(groups ? [`${count(folded)} in ${plural(groups, 'group')}`] : []),
    ...(hidden.length ? [`${hidden.join(' and ')} hidden`] : []),
  ].join(' · ')
}

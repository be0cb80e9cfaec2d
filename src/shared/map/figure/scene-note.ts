import { count, plural } from '../../format'
import type { SceneSummary } from '../../scene'

/** What is drawn, and what is not. */
export function describeScene(summary: SceneSummary): string {
  const { drawn, folded, groups, sitesLeftOut, lines, edgesLeftOut, menuLinks } = summary
  const hidden = [
    ...(sitesLeftOut ? [plural(sitesLeftOut, 'less cited site')] : []),
    ...(menuLinks && summary.hidesMenus ? [plural(menuLinks, 'menu link')] : []),
    ...(edgesLeftOut && !summary.everyLine ? [plural(edgesLeftOut, 'weaker line')] : []),
  ]
  return [
    `${plural(drawn, summary.level === 'sites' ? 'site' : 'node')} drawn`,
    ...(groups ? [`${count(folded)} in ${plural(groups, 'group')}`] : []),
    ...(summary.everyLine && lines > 1 ? [`all ${count(lines)} lines`] : []),
    ...(hidden.length ? [`${hidden.join(' and ')} hidden`] : []),
  ].join(' · ')
}

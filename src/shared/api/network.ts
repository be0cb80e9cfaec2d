// Questions about the network of sites as a whole.
import { z } from 'zod'
import type { CoverageCounts } from '../coverage'
import type { GroupProfile, Mixing, NetworkFigures } from '../network'
import { call, nothing } from './call'

const part = z.object({ onlyIn: z.boolean().optional(), where: z.array(z.string()).max(50).optional() })
const code = z.string().max(300)

export const networkJobs = {
  'network.figures': call(part.extend({ code: code.optional() })).returns<NetworkFigures>(),
  'network.groups': call(part.extend({ code })).returns<{ mixing: Mixing; profiles: GroupProfile[] }>(),
  'network.coverage': call(nothing).returns<CoverageCounts>(),
}

/** A community that the researcher has named, by the sites that it had then. They are kept in `note:communities`. */
export const namedCommunitiesSchema = z.array(z.object({ name: z.string(), sites: z.array(z.string()) }))
export type NamedCommunities = z.infer<typeof namedCommunitiesSchema>

export const networkCalls = {
  'view.coverage': call(nothing).returns<CoverageCounts>(),
  /** Saving a note changes no node, so the view has to be told. */
  'view.communitiesRenamed': call(nothing).returns<void>(),
  /** What to save so that this community has this name. An empty one gives it its automatic name back. */
  'view.communityNamed': call(
    z.object({ community: z.number(), name: z.string().trim().max(80) }),
  ).returns<NamedCommunities>(),
}

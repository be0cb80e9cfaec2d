// Who owns a host that pages load from, and what it is for, by the list that Lighthouse uses.
import { getEntity } from 'third-party-web/nostats-subset'

export const SERVICE_NAMES: Record<string, string> = {
  ad: 'Advertising',
  analytics: 'Analytics',
  cdn: 'Content delivery',
  'consent-provider': 'Consent',
  content: 'Content and publishing',
  'customer-success': 'Customer support',
  hosting: 'Hosting',
  marketing: 'Marketing',
  other: 'Other',
  social: 'Social',
  'tag-manager': 'Tag manager',
  utility: 'Utility',
  video: 'Video',
}

export interface ThirdParty {
  owner: string
  /** A key of SERVICE_NAMES. */
  service: string
}

export function thirdPartyOf(host: string): ThirdParty | null {
  const entity = getEntity(host)
  return entity ? { owner: entity.company, service: entity.category } : null
}

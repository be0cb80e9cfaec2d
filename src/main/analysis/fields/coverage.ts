import { COVERAGE_NAMES, OBSTACLE_NAMES } from '../../../shared/coverage'
import { coverageOf } from '../coverage'
import type { LiveField } from './field'

const CATEGORY = { type: 'category', valueType: 'string' } as const

export const coverage: LiveField = {
  ...CATEGORY,
  id: 'coverage',
  label: 'Coverage',
  about: 'How well the site was read. Whom it cites is not known if it was not read, observed or tried.',
  names: COVERAGE_NAMES,
  applies: ({ sites }) => !sites.inherited,
  sites: (analysis) => (site) => coverageOf(analysis).of(site).coverage,
}

export const obstacle: LiveField = {
  ...CATEGORY,
  id: 'obstacle',
  label: 'Obstacle',
  about: 'What kept the site from being read whole.',
  names: OBSTACLE_NAMES,
  applies: ({ sites }) => !sites.inherited,
  sites: (analysis) => (site) => coverageOf(analysis).of(site).obstacle,
}

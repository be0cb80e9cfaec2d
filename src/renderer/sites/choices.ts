// How the Sites view was left, which is kept for each file.
import { create } from 'zustand'
import { persist } from 'zustand/middleware'
import type { SiteListing } from '../../shared/api/corpus'
import type { SiteStatus } from '../../shared/corpus'
import { useApp } from '../app/store'

interface Choices {
  tab: 'table' | 'groups' | 'record'
  shown: SiteStatus | 'all'
  sort: SiteListing['sort']
}

const DEFAULTS: Choices = { tab: 'table', shown: 'all', sort: { key: 'citedByIn', descending: true } }
const FILES_KEPT = 30

const useByFile = create(persist(() => ({ files: [] as [path: string, choices: Choices][] }), { name: 'sites-view' }))

export function useChoices(): [Choices, (change: Partial<Choices>) => void] {
  const path = useApp((state) => state.crawl?.path ?? '')
  const choices = useByFile(({ files }) => files.find(([file]) => file === path)?.[1] ?? DEFAULTS)
  const choose = (change: Partial<Choices>): void => {
    const others = useByFile.getState().files.filter(([file]) => file !== path)
    useByFile.setState({ files: [[path, { ...choices, ...change }], ...others.slice(0, FILES_KEPT)] })
  }
  return [choices, choose]
}

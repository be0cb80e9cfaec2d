// Answers the window's questions about one crawl.
import type { ViewEvent } from '../../shared/api'
import type { Handlers } from '../../shared/api/call'
import type { Overview, ViewCalls } from '../../shared/api/view'
import { messageOf } from '../../shared/errors'
import type { SceneRequest } from '../../shared/scene'
import type { Scoring } from '../../shared/scoring'
import { Analysis } from '../analysis/analysis'
import { measureHere, type Measurer } from '../analysis/costly-columns'
import { fieldsOf } from '../analysis/field-set'
import { requirePeriod } from '../store/captures'
import type { CrawlReader } from '../store/reader'
import { linkSentence } from '../text/link-sentence'
import { readingOf } from '../text/page-reading'
import { answersHandlers } from './answers'
import { nodeDetails } from './details'
import { fieldHandlers } from './fields'
import { LiveAnalysis, type LiveHooks } from './live-analysis'
import { mapFigure } from './map-figure'
import type { Background } from './site-positions'
import { overview } from './overview'
import { Scene } from './scene'
import { sitesHandlers } from './sites'
import { Table } from './table'

export class View {
  readonly analysis: Analysis
  readonly live: LiveAnalysis
  readonly scene: Scene
  readonly table: Table
  private request: SceneRequest | null = null
  private known: { version: number; overview: Overview } | undefined

  constructor(
    reader: CrawlReader,
    scoring: Scoring,
    private readonly emit: (event: ViewEvent) => void,
    hooks: Pick<LiveHooks, 'onError' | 'startHelp'> & { measure?: Measurer; layOut?: Background['layOut'] },
  ) {
    this.analysis = new Analysis(reader, scoring)
    fieldsOf(this.analysis).background = { measure: hooks.measure ?? measureHere, onChange: () => this.live.touch() }
    this.scene = new Scene(
      this.analysis,
      hooks.layOut && { ...hooks, layOut: hooks.layOut, onChange: () => this.live.touch() },
    )
    this.table = new Table(this.analysis)
    // The window is still starting, so there is time for what its first scene will need.
    this.scene.prepare()
    this.live = new LiveAnalysis(this.analysis, scoring, {
      ...hooks,
      onBusy: (busy) => emit({ type: 'scoring', busy }),
      onChange: () => {
        if (this.request) this.show(this.request, false)
        emit({ type: 'analysis', version: this.live.version })
      },
    })
  }

  show(request: SceneRequest, snapshot: boolean): void {
    this.request = request
    this.emit({ type: 'scene', batch: this.scene.batch(request, snapshot) })
  }

  overview(): Overview {
    const { version } = this.live
    if (this.known?.version !== version) this.known = { version, overview: overview(this.analysis) }
    return this.known.overview
  }
}

export const viewHandlers: Handlers<ViewCalls, View> = {
  ...sitesHandlers,
  ...answersHandlers,
  ...fieldHandlers,
  'view.show': (view, { request, snapshot }) => view.show(request, snapshot),
  'view.overview': (view) => view.overview(),
  'view.node': ({ analysis }, { id, links }) => (analysis.graph.has(id) ? nodeDetails(analysis, id, links) : null),
  'view.read': ({ analysis }, { id, match, query }) => readingOf(analysis, id, match, query),
  'view.find': ({ analysis: { graph } }, url) => {
    const id = graph.urls.indexOf(url)
    return graph.has(id) ? id : null
  },
  'view.around': ({ scene }, { key }) => ({ key, ...scene.around(key) }),
  'view.centralSites': ({ scene }) => scene.centralSites(),
  'view.edgeLinks': ({ scene }, { source, target }) => scene.edgeLinks(source, target),
  'view.figure': ({ analysis, scene }, request) => mapFigure(analysis, scene, request),
  'view.mapMemory': ({ scene }) => scene.memory(),
  'view.layOutAgain'({ scene, live }) {
    scene.places.layOutAgain()
    live.touch()
  },
  async 'view.sitePlaces'({ scene: { places } }) {
    await places.whenReady(false)
    return [...places.current().points]
  },
  'view.linkCounts': ({ analysis: { sites } }) => ({
    byKind: sites.linksByKind,
    edges: sites.targets.length,
    thinEdges: sites.thinEdges,
  }),
  'view.checkPeriod'({ analysis }, at) {
    try {
      requirePeriod(analysis.reader, at)
      return null
    } catch (error) {
      return messageOf(error)
    }
  },
  'view.linkSentence': ({ analysis }, { source, target }) => linkSentence(analysis, source, target),
  'view.timeOf': ({ analysis }, response) => analysis.reader.response(response)?.startedAt ?? null,
}

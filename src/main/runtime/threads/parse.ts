import { digest } from '../../crawl/digest'
import { unpackSitemap } from '../../crawl/sitemaps'
import { yieldToWindow } from '../background'
import { serve } from '../thread'

yieldToWindow()

const served = { digest, sitemap: unpackSitemap }
export type ParseThread = typeof served

serve(served)

import { digest } from '../../crawl/digest'
import { unpackSitemap } from '../../crawl/sitemaps'
import { yieldToWindow } from '../background'
import { serve } from '../thread'

yieldToWindow()

serve((name, args) => (name === 'digest' ? digest(args) : unpackSitemap(args)))

import { digest } from '../../crawl/digest'
import { unpackSitemap } from '../../crawl/sitemaps'
import { serve } from '../thread'

serve((name, args) => (name === 'digest' ? digest(args) : unpackSitemap(args)))

// Services whose links say nothing of where they end.

/** A host, and the path under which its short links lie if it has pages too. */
// prettier-ignore
const SHORTENERS = [
  // Open to anyone
  'bit.ly', 'bitly.com', 'j.mp', 'tinyurl.com', 'tiny.cc', 'is.gd', 'v.gd', 'goo.gl', 'cutt.ly', 'rb.gy', 'rebrand.ly', 't.ly',
  'shorturl.at', 'bit.do', 'tr.im', 'cli.gs', 'snipurl.com', 'su.pr', 'adf.ly', 'x.co', 's.id', 'short.gy', 'dub.sh', 'clck.ru',
  't.cn', 'url.cn', 'urlz.fr', 'lc.cx', 'frama.link', 'huit.re', 'kurzelinks.de', 't1p.de', 'ogy.de', 'geni.us', 'qrco.de',
  // Lasting names of papers, and copies whose address does not name the original
  'doi.org', 'dx.doi.org', 'hdl.handle.net', 'perma.cc', 'archive.today', 'archive.is', 'archive.ph',
  // Of tools that post links
  'ow.ly', 'owl.li', 'ht.ly', 'buff.ly', 'dlvr.it', 'ift.tt', 'trib.al', 'po.st', 'shar.es', 'go.shr.lc', 'hubs.ly', 'hubs.la',
  'hubs.li', 'spr.ly', 'sco.lt', 'loom.ly', 'mtr.cool', 'zpr.io', 'ebx.sh', 'fal.cn', 'flip.it', 'crwd.fr', 'bddy.me', 'fw.to',
  'swll.to', 'twib.in', 'xfru.it', 'soc.fm', 'non.li', 'ed.gr', 'eepurl.com', 'disq.us', 'feedproxy.google.com',
  'feeds.feedburner.com/~r', 'adec.co', 'gerd.fm', 'io.webhelp.com', 'mon.actu.io', 'fave.co', 'app.adjust.com',
  'cta-redirect.hubspot.com',
  // Of platforms
  't.co', 'pic.twitter.com', 'pic.x.com', 'fb.me', 'on.fb.me', 'fb.watch', 'lnkd.in', 'wp.me', 'tmblr.co', 'redd.it', 'pin.it',
  'flic.kr', 'vk.cc', 'vm.tiktok.com', 'vt.tiktok.com', 'tiktok.com/t', 'link.medium.com', 'on.soundcloud.com', 'spoti.fi',
  'spotify.link', 'git.io', 'g.co', 'g.page', 'maps.app.goo.gl', 'photos.app.goo.gl', 'forms.gle', 'share.google', 'apple.co',
  'apple.news', 'amzn.to', 'amzn.eu', 'a.co', 'ebay.to', 'etsy.me', 'aka.ms', 'msft.it', 'msft.social', 'chng.it', 'w.wiki',
  // Of publishers and organisations
  'nyti.ms', 'wapo.st', 'on.wsj.com', 'on.ft.com', 'reut.rs', 'bloom.bg', 'cnn.it', 'bbc.in', 'gu.com', 'econ.st', 'politi.co',
  'n.pr', 'huff.to', 'lat.ms', 'nbcnews.to', 'cbsn.ws', 'abcn.ws', 'fxn.ws', 'cnb.cx', 'apne.ws', 'tcrn.ch', 'ti.me', 'lemde.fr',
  'u.afp.com', 'spon.de', '1.usa.gov', 'go.usa.gov', 'go.nasa.gov', 'amn.st', 'wrld.bg',
]

const FOLDERS = new Map(SHORTENERS.map((place) => [place.split('/', 1)[0]!, `${place.replace(/^[^/]+/, '')}/`]))

/** Takes a host without `www.`. */
export function isShortener(host: string): boolean {
  return FOLDERS.has(host)
}

/** A shortener's front page is no short link. */
export function isShortLinkAt(host: string, path: string): boolean {
  const folder = FOLDERS.get(host)
  return folder !== undefined && path.startsWith(folder) && path.length > folder.length
}

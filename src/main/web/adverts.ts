// Addresses that lead into an advertising or affiliate network. third-party-web's list is of what pages load: it calls
// microsoft.com, yahoo.com and linkedin.com advertising, so it cannot judge links.

const NETWORKS = new Set(
  `2mdn.net
  a8.net
  adform.net
  adnxs.com
  adsrvr.org
  adtech.de
  amazon-adsystem.com
  anrdoezrs.net
  atdmt.com
  avantlink.com
  awin1.com
  blogads.com
  buysellads.com
  carbonads.net
  clickbank.net
  criteo.com
  doubleclick.net
  dpbolvw.net
  ethicalads.io
  evyy.net
  fave.co
  geni.us
  googleadservices.com
  googlesyndication.com
  howl.link
  howl.me
  jdoqocy.com
  kqzyfj.com
  linksynergy.com
  mgid.com
  moshimo.com
  narrativ.com
  ojrq.net
  outbrain.com
  partnerlinks.io
  pntra.com
  pntrac.com
  pntrs.com
  prf.hn
  pxf.io
  redirectingat.com
  revcontent.com
  rstyle.me
  serving-sys.com
  shareasale.com
  shopstyle.it
  shrsl.com
  sjv.io
  skimresources.com
  smartadserver.com
  taboola.com
  tkqlhce.com
  tradedoubler.com
  valuecommerce.com
  viglink.com
  webgains.com
  zanox.com
  zergnet.com`.split(/\s+/),
)

/** An ad server by its name or its click counter, Impact's numbered paths, and a shop's address with a partner's tag. */
const SIGNS =
  /^https?:\/\/(?:(?:adserver|adclick|adservice|pagead\d?)\.|[^/]+\/(?:.*\/(?:adclick|delivery\/ck)\.php|c\/\d{4,}\/\d{4,}\/\d{3,})|(?:www\.)?amazon\.[a-z.]+\/.*[?&]tag=|(?:www\.)?booking\.com\/.*[?&]aid=)|[?&](?:aff_?id|affiliate_?id|aff_sub)=/i

export const isAdvertAddress = (address: string, site: string): boolean =>
  NETWORKS.has(site) || SIGNS.test(address.slice(0, 600))

// The platforms whose accounts are sites from the start. All of it is matched in lower case.

export interface Platform {
  domain: string
  /** Former names and national domains, as a regular expression. */
  also?: string
  /** Where an account's name (`*`) stands in the path. The first that fits wins. Empty if no address names one. */
  accounts: string
  /** First folders that belong to the platform, besides those of OWN_FOLDERS. */
  own?: string
}

const NATIONAL = String.raw`\.(?:com?\.)?[a-z]{2}`

// prettier-ignore
export const PLATFORMS: Platform[] = [
  { domain: 'x.com', also: String.raw`twitter\.com`, accounts: '*', own: 'i intent hashtag compose statuses account messages notifications tos who_to_follow oauth download following' },
  { domain: 'facebook.com', also: String.raw`fb\.com`, accounts: 'groups/* *', own: 'pages people groups sharer dialog plugins tr events watch photo photos video videos reel hashtag notes media marketplace business ads gaming stories policy fundraisers donate public l' },
  { domain: 'instagram.com', also: String.raw`instagr\.am`, accounts: '*', own: 'p reel reels tv stories accounts direct' },
  { domain: 'threads.com', also: String.raw`threads\.net`, accounts: '@*' },
  { domain: 'bsky.app', accounts: 'profile/*' },
  { domain: 'tiktok.com', accounts: '@*' },
  { domain: 'youtube.com', also: `youtube${NATIONAL}`, accounts: 'channel/* @* *', own: 'channel user c watch watch_popup playlist results shorts live v e t redirect attribution_link hashtag post clip yt gaming premium kids creators howyoutubeworks account subscription_center view_play_list profile iframe_api player_api s vi' },
  { domain: 't.me', also: String.raw`telegram\.(?:me|dog)`, accounts: 'joinchat/* c/* *', own: 'iv addstickers proxy socks' },
  { domain: 'linkedin.com', accounts: 'in/* company/* school/* showcase/* groups/* newsletters/* pub/*' },
  { domain: 'reddit.com', accounts: 'r/* user/*' },
  { domain: 'medium.com', accounts: '@* *', own: 'p m me topic plans membership creators' },
  { domain: 'substack.com', accounts: '@*' },
  { domain: 'pinterest.com', also: `pinterest${NATIONAL}`, accounts: '*', own: 'pin ideas today business categories' },
  { domain: 'github.com', accounts: '*', own: 'features pricing marketplace trending collections enterprise team security site notifications issues pulls apps customer-stories readme resources solutions user-attachments join new accelerator auth discover events mcp partners premium-support sponsors trust-center user why-github' },
  { domain: 'gitlab.com', accounts: '*', own: 'users dashboard -' },
  { domain: 'codeberg.org', accounts: '*', own: 'user' },
  { domain: 'huggingface.co', accounts: 'datasets/* spaces/* *', own: 'models datasets spaces papers pricing learn join' },
  { domain: 'vimeo.com', accounts: 'channels/* groups/* user/* *', own: String.raw`\d+ channels groups video ondemand showcase album event watch features upgrade` },
  { domain: 'dailymotion.com', accounts: '*', own: 'video playlist swf' },
  { domain: 'twitch.tv', accounts: '*', own: 'videos directory p' },
  { domain: 'rumble.com', accounts: 'c/* user/*' },
  { domain: 'odysee.com', accounts: '@*' },
  { domain: 'soundcloud.com', accounts: '*', own: 'discover pages player' },
  { domain: 'flickr.com', accounts: 'photos/* groups/*' },
  { domain: 'vk.com', also: String.raw`vk\.ru|vkontakte\.ru`, accounts: '*', own: String.raw`(?:wall|video|photo|album|topic|doc)-?\d.* video` },
  { domain: 'weibo.com', accounts: 'u/* *', own: 'p u tv ttarticle' },
  { domain: 'gab.com', accounts: 'groups/* *' },
  { domain: 'snapchat.com', accounts: '@*' },
  { domain: 'patreon.com', accounts: '*', own: 'posts user bepatron join checkout policy' },
  { domain: 'ko-fi.com', accounts: '*', own: 's post' },
  { domain: 'buymeacoffee.com', accounts: '*' },
  { domain: 'linktr.ee', accounts: '*', own: 's' },
  { domain: 'slideshare.net', accounts: '*', own: 'slideshow' },
  { domain: 'issuu.com', accounts: '*' },
  { domain: 'behance.net', accounts: '*', own: 'gallery' },
  { domain: 'dev.to', accounts: '*', own: 't' },
  { domain: 'meetup.com', accounts: '*', own: 'find members [a-z]{2}-[a-z]{2}' },
  { domain: 'myspace.com', accounts: '*' },
  { domain: 'viadeo.com', accounts: 'user/* profile/*' },
  { domain: 'ello.co', accounts: '*' },
  { domain: 'calendly.com', accounts: '*' },
  { domain: 'discord.gg', accounts: '*' },
  { domain: 'public.govdelivery.com', accounts: 'accounts/*' },
  { domain: 'meetings.hubspot.com', accounts: '*' },
  // What lies on these is other people's, so a link to it does not cite the company.
  ...['docs.google.com', 'drive.google.com', 'scholar.google.com', 'books.google.com', 'play.google.com', 'apps.apple.com', 'podcasts.apple.com', 'itunes.apple.com', 'maps.apple.com'].map((domain) => ({ domain, accounts: '' })),
  { domain: 'google.com', also: `google${NATIONAL}`, accounts: 'maps' },
  { domain: 'plus.google.com', accounts: 'communities/* *' },
  { domain: 'sites.google.com', accounts: 'site/* view/*' },
  { domain: 'groups.google.com', accounts: 'g/*' },
  { domain: 'blogs.mediapart.fr', accounts: 'edition/* *' },
  // `/@name` is an account on any host. These are named so that their domain, as a prefix, joins the accounts again.
  ...['mastodon.social', 'mastodon.online', 'mstdn.social', 'mas.to', 'fosstodon.org', 'hachyderm.io', 'infosec.exchange', 'piaille.fr', 'chaos.social', 'truthsocial.com'].map((domain) => ({ domain, accounts: '@*' })),
]

/** What nearly every platform keeps for itself. A file, such as sharer.php, is no account either. */
export const OWN_FOLDERS = String.raw`about api blog careers contact developers? docs embed explore feed help home jobs legal login logout policies press privacy search settings share signin signup support tags? terms topics .*\.(?:php|html?|js|css|xml|txt|ico|png|jpg|gif|svg|cfm)`

/** Subdomains that show the same platform on a phone, in an older design or in another language. */
export const SAME_PLATFORM = String.raw`www\d?|m|mobile|mbasic|touch|web|old|new|secure|business|[a-z]{2}(?:-[a-z]{2})?`

/**
 * Domains that give each author a subdomain, with their other names. Those of the public suffix list, such as
 * github.io, need no line.
 */
// prettier-ignore
export const BLOG_HOSTS: [domain: string, also?: string][] = [
  ['blogspot.com', `blogspot${NATIONAL}`],
  ['over-blog.com', String.raw`over-blog\.(?:fr|net|org|de|es|it)|overblog\.com`],
  ...[
    'wordpress.com', 'home.blog', 'substack.com', 'tumblr.com', 'typepad.com', 'typepad.fr', 'blogs.com', 'livejournal.com',
    'dreamwidth.org', 'weebly.com', 'squarespace.com', 'ghost.io', 'beehiiv.com', 'hashnode.dev', 'bearblog.dev', 'micro.blog',
    'neocities.org', 'jimdo.com', 'jimdofree.com', 'edublogs.org', 'hypotheses.org', 'noblogs.org', 'blogsome.com',
    'posterous.com', 'tripod.com', 'ning.com', 'free.fr', 'unblog.fr', 'canalblog.com', 'blogspirit.com', 'hautetfort.com',
    'skyrock.com', 'eklablog.com', 'blog.lemonde.fr', 'blogsport.de', 'twoday.net', 'blogg.se', 'altervista.org', 'blogfa.com',
    'tistory.com', 'hatenablog.com', 'blog.fc2.com', 'narod.ru', 'bandcamp.com', 'podbean.com', 'libsyn.com', 'itch.io',
    'zendesk.com', 'freshdesk.com', 'statuspage.io', 'swoogo.com', 'ck.page', 'kit.com', 'mailchimpsites.com', 'gumroad.com',
  ].map((domain): [string] => [domain]),
]

/** Subdomains that a blog host keeps for itself. */
export const OWN_SUBDOMAINS = String.raw`www\d?|[a-z]?\d\d?|(?:s|[a-z]{2}(?:-[a-z]{2})?)(?=\.wordpress)|api|public-api|app|assets|blog|bp|cdn|developer|files|forums|help|images|login|media|mobile|open|static\d?|stats|subscribe|support|widgets`

/** Hosts on which `/@name` is a package of code. */
export const PACKAGE_HOSTS = ['unpkg.com', 'esm.sh', 'esm.run', 'cdn.skypack.dev', 'jsr.io', 'registry.npmjs.org']

/** Other ways to write an account's address, once its host is the platform's own, and the usual way. */
// prettier-ignore
export const SPELLINGS: [RegExp, string][] = [
  [/^x\.com\/(?:@|%40)/, 'x.com/'],
  [/^x\.com\/intent\/(?:user|follow)\/?\?(?:.*&)?screen_name=(\w+).*/, 'x.com/$1'],
  [/^facebook\.com\/(?:profile|permalink|story)\.php\?(?:.*&)?id=(\d+).*/, 'facebook.com/$1'],
  [/^facebook\.com\/group\.php\?(?:.*&)?gid=(\d+).*/, 'facebook.com/groups/$1'],
  [/^facebook\.com\/pages\/category\/[^/]+\//, 'facebook.com/'],
  [/^facebook\.com\/(?:pages|people)\/(?:[^/?]+\/)+?(\d{5,}|pfbid\w+)(?=[/?]|$)/, 'facebook.com/$1'],
  [/^facebook\.com\/(?:pg|p|pages|people|notes(?=\/[^/]+\/.))\/(?=[^/?])/, 'facebook.com/'],
  [/^facebook\.com\/[^/?]+-(\d{9,})(?=[/?]|$)/, 'facebook.com/$1'],
  [/^instagram\.com\/(?:stories\/(?!highlights)|_u\/|@)/, 'instagram.com/'],
  [/^youtube\.com\/(?:user|c)\/(?=[^/?])/, 'youtube.com/'],
  [/^t\.me\/s\//, 't.me/'],
  [/^linkedin\.com\/posts\/([^/_?]+)_/, 'linkedin.com/in/$1/'],
  [/^reddit\.com\/u\//, 'reddit.com/user/'],
  [/^(?!(?:help|policy|miro|link|blog|cdn-[\w-]+)\.)([\w-]+)\.medium\.com/, 'medium.com/@$1'],
  [/^open\.substack\.com\/pub\/([\w-]+)/, '$1.substack.com'],
  [/^tumblr\.com\/(?:blog\/view\/)?(?!(?:share|widgets|tagged|search|login|register|policy|explore|dashboard|docs|about|help|follow|reblog|like|blog)\b)([\w-]+)(?=[/?]|$)/, '$1.tumblr.com'],
  [/^(?:gist\.github\.com|github\.com\/(?:orgs|sponsors|users))\//, 'github.com/'],
  [/^huggingface\.co\/(?:datasets|spaces)\/(?=[^/?]+\/[^/?])/, 'huggingface.co/'],
  [/^dailymotion\.com\/user\//, 'dailymotion.com/'],
  [/^flickr\.com\/people\//, 'flickr.com/photos/'],
  [/^snapchat\.com\/add\//, 'snapchat.com/@'],
  [/^patreon\.com\/cw?\//, 'patreon.com/'],
  [/^maps\.google\.com(?:\/maps)?/, 'google.com/maps'],
  [/^plus\.google\.com\/(?:u\/\d+\/)?(?:b\/\d+\/)?/, 'plus.google.com/'],
  [/^groups\.google\.com\/(?:group|forum|d\/(?:msg|topic|forum))\/(?=[^/?])/, 'groups.google.com/g/'],
]

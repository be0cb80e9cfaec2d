// Addresses that work a service and point to no source. Each is matched against an address without its scheme and `www.`.

const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join('|'), 'i')
const bare = (address: string): string =>
  address.slice(address.indexOf('//') + 2, 600).replace(/^(?:www|m|mobile|web)\./, '')

/** They pass the page on to a service. */
const SHARING = anyOf(
  /^(?:[\w-]+\.)?facebook\.com\/(?:v[\d.]+\/)?(?:sharer\b|share\.php|dialog\/|plugins\/)/,
  /^(?:twitter|x)\.com\/(?:intent\/|share\/?(?:\?|$)|home\/?\?status=)/,
  /^(?:[\w-]+\.)?linkedin\.com\/(?:share|sharing\/|cws\/share|feed\/?\?share)/,
  /^(?:[\w-]+\.)?pinterest\.[a-z.]+\/pin\/(?:create|find)\b/,
  /^(?:old\.)?reddit\.com\/(?:r\/\w+\/)?submit\b/,
  /^(?:api\.)?whatsapp\.com\/send\b|^wa\.me\//,
  /^(?:t|telegram)\.me\/share\b/,
  /^(?:bsky\.app|threads\.(?:net|com))\/intent\//,
  /^tumblr\.com\/(?:share\b|widgets\/share)/,
  /^plus\.google\.com\/share\b|^plusone\.google\.com\//,
  /^(?:share\.flipboard|service\.weibo|social-plugins\.line|lineit\.line|connect\.ok|connect\.qq)\.\w+\//,
  /^line\.me\/R\/(?:msg|share)/,
  /^vk(?:ontakte)?\.(?:com|ru)\/share\.php/,
  /^b\.hatena\.ne\.jp\/(?:add|append|entry\/)/,
  /^news\.ycombinator\.com\/submitlink/,
  /^getpocket\.com\/(?:save|edit)\b/,
  /^(?:del\.icio\.us|delicious\.com)\/(?:post|save)\b/,
  /^technorati\.com\/faves\b/,
  /^blogger\.com\/(?:share-post|email-post|blog-this)\.g/,
  /^(?:[\w-]+\.)?(?:addthis|addtoany|sharethis|shareaholic|printfriendly)\.com\/(?:add_to|bookmark|share|oexchange|print|api)/,
  /^(?:mail\.google\.com\/mail\/.*view=cm|compose\.mail\.yahoo\.com\/)/,
  /^(?:calendar\.)?google\.com\/calendar\/(?:render|event|r\/eventedit)/,
  // Any service, by the shape of the address.
  /\/(?:share|sharer|submit|bookmarklet|bookmark|intent|add|save)\b[^?]{0,30}\?(?:.*&)?(?:u|url|link|text|bkmk)=[^&]*https?(?::|%3A)/,
  /[?&]share=(?:facebook|twitter|x|linkedin|pinterest|reddit|tumblr|pocket|telegram|jetpack-whatsapp|mastodon|bluesky|threads|email|print|google-plus-1)(?:&|$)/,
)

const SERVICES = anyOf(
  // Signing in with another site.
  /^(?:accounts\.google|appleid\.apple|login\.microsoftonline|login\.live)\.com\//,
  /\/(?:oauth2?|openid|authorize)\b[^?]{0,40}\?(?:.*&)?(?:client_id|redirect_uri)=/,
  /^(?:wordpress\.com\/(?:log-in|start|abuse|reader|read)\b|subscribe\.wordpress\.com\/)/,
  /^blogger\.com\/(?:comment|post-edit|rearrange|follow|delete-comment|go\/report)/,
  // Following and subscribing.
  /^news\.google\.com\/publications\/|^google\.com\/preferences\/source/,
  /^(?:feedly\.com\/i\/subscription|add\.my\.yahoo\.com\/|fusion\.google\.com\/add|feedburner\.google\.com\/fb\/a\/)/,
  /^youtube\.com\/.*[?&]sub_confirmation=/,
  /^(?:twitter|x)\.com\/i\/flow\//,
  // Asking a chat service about the page.
  /^(?:chatgpt\.com|chat\.openai\.com|claude\.ai|perplexity\.ai|grok\.com|x\.com\/i\/grok)[^?]*\?(?:.*&)?(?:q|prompt|text)=/,
  // Translating it.
  /^translate\.google\.[a-z.]+\/(?:translate|website)\b/,
  // Badges.
  /^(?:validator\.w3\.org\/(?:check|feed\/check)|jigsaw\.w3\.org\/css-validator\/(?:check|validator))/,
  /^dmca\.com\/protection\//,
  /^akismet\.com\/privacy/,
  /^(?:enable-javascript|browsehappy|outdatedbrowser)\.com\//,
)

/** Buttons, unless a sentence of the text points to them. */
const BADGES = anyOf(
  /^(?:apps|itunes)\.apple\.com\/(?:\w\w\/)?app\//,
  /^play\.google\.com\/store\/apps\//,
  /^(?:appgallery\.huawei|apps\.microsoft|galaxystore\.samsung)\.com\//,
  /^(?:[\w-]+\.)?(?:onetrust|cookiepedia|cookiebot|cookieyes|cookiedatabase|trustarc|truste|iubenda|usercentrics|didomi|termly|osano)\.[a-z.]+\//,
  /^(?:[\w-]+\.)?(?:aboutads\.info|youronlinechoices\.(?:com|eu)|networkadvertising\.org|youradchoices\.(?:com|ca)|allaboutcookies\.org)\//,
  // The way to an office, a booking, a newer browser, a licence and an app.
  /^(?:google\.[a-z.]+\/(?:maps|search|partners)|maps\.(?:google\.[a-z.]+|apple\.com|app\.goo\.gl)\/|goo\.gl\/maps|g\.page\/|waze\.com\/)/,
  /^(?:calendly\.com|meetings\.hubspot\.com|cta-redirect\.hubspot\.com)\//,
  /^(?:google\.com\/(?:intl\/[\w-]+\/)?chrome|apple\.com\/safari|microsoft\.com\/(?:[\w-]+\/)?(?:windows\/microsoft-)?edge|mozilla\.(?:org|com)\/(?:[\w-]+\/)?firefox|get\.adobe\.com\/)/,
  /^creativecommons\.org\/(?:licenses|publicdomain)\//,
  /^[\w-]+\.(?:app\.link|onelink\.me)\//,
  /^(?:policies\.google\.com\/|google\.com\/(?:intl\/[\w-]+\/)?policies\/|tools\.google\.com\/dlpage\/gaoptout)/,
)

/** Where "follow us" leads. */
const NETWORKS =
  /^(?:[\w-]+\.)?(?:(?:facebook|fb|twitter|x|instagram|linkedin|youtube|tiktok|snapchat|whatsapp|vimeo|flickr|vk|weibo|xing|discord|spotify|soundcloud|flipboard|patreon|reddit|github|threads|feedburner|glassdoor|yelp|trustpilot)\.com|pinterest\.[a-z.]+|threads\.net|bsky\.app|t\.me|m\.me|discord\.gg|twitch\.tv|line\.me|ok\.ru|plus\.google\.com|podcasts\.apple\.com)\/|^[^/]+\/@[\w.-]+\/?$/i

/** A post or a film there is a source like any other. */
const POST = /\/(?:watch\?|(?:status|posts?|p|reel|videos?|shorts|comments|episode|pulse|blob|issues|pull)\/.)/

/** A link that says no more than where it leads. */
export const NETWORK_NAME =
  /^\W*(?:facebook|twitter|x|instagram|linked ?in|you ?tube|tik ?tok|pinterest|threads|bluesky|mastodon|telegram|whatsapp|snapchat|discord|twitch|reddit|flickr|vimeo|spotify|github|google ?\+|rss)\W*(?:(?:twitter|page|channel|group|icon|logo)\W*)?$/i

/** What sites are built with, and name at their foot. */
const MAKERS =
  /^(?:(?:wordpress|ghost|drupal|joomla|mediawiki|discourse|sphinx-doc|readthedocs|mkdocs|typo3)\.org|(?:wordpress|blogger|shopify|squarespace|wix|weebly|xenforo|phpbb|vbulletin|invisioncommunity|jekyllrb|gitbook|disqus|typepad|movabletype)\.com|gohugo\.io|spip\.net)\/(?:\?.*)?$/i

/** A share button's address, which is never requested. */
export const isShareAddress = (address: string): boolean => SHARING.test(bare(address))

export type Service = 'service' | 'badge' | 'network' | 'maker'

/** A `service` is a button wherever it stands. The others are buttons by their place and their words. */
export function serviceOf(address: string): Service | null {
  const rest = bare(address)
  if (SHARING.test(rest) || SERVICES.test(rest)) return 'service'
  return BADGES.test(rest)
    ? 'badge'
    : NETWORKS.test(rest) && !POST.test(rest)
      ? 'network'
      : MAKERS.test(rest)
        ? 'maker'
        : null
}

/** How a page credits its software, theme or maker. */
export const CREDIT =
  /\b(?:(?:powered|designed|developed|built|hosted|themed?|created|generated|design|website|site|software|protected) (?:by|with|using|on)|blog at|propuls[ée] par|r[ée]alis[ée] (?:par|avec)|fi[èe]rement|pr[äa]sentiert von|erstellt mit|betrieben (?:von|mit)|funciona (?:con|gracias)|(?:desarrollado|creado|desenvolvido|criado) (?:por|con|com)|realizzato (?:da|con)|aangedreven door)(?![a-z])|работает на|\btheme(?::| \S+$|\s*$)/i

/** The words of a button that asks to follow, share or sign in. */
export const CALL =
  /^\W*(?:(?:follow|like|find|join|visit|connect with) (?:us|me|on)\b|follow\b|share\b|tweet\b|pin it\b|subscribe\b|(?:sign|log) ?in with\b|continue with\b|download on the\b|get it on\b|suivez|partage[rz]|folgen? |teilen\b|s[ií]gue|siga|compart|condividi|seguici|volg ons|подел|подпис)/i

/** The same, anywhere in a sentence. */
export const FOLLOW_US =
  /\b(?:follow|like|find|join|tag|connect with) (?:us|me)\b|\bsubscribe to (?:our|my)\b|suivez-(?:nous|moi)|folgen? (?:sie )?uns|s[ií]gu[ea](?:nos|me)|siga-nos|seguici/i

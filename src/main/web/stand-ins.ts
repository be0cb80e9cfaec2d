// The signs of a reply that stands in for a page. Phrases are matched in lower case, with straight apostrophes.

const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join('|'), 'u')

/** A header by which a service says that it has put a test in front of the page. */
export const CHECK_HEADERS: [name: string, value: RegExp][] = [
  ['cf-mitigated', /challenge/i],
  ['x-amzn-waf-action', /challenge|captcha/i],
  ['x-vercel-mitigated', /challenge/i],
  ['sg-captcha', /challenge/i],
]

/** In the source of the test itself, and not of the pages that it guards. */
export const CHECK_MARKUP = anyOf(
  String.raw`_cf_chl_opt|id="(?:cf-browser-verification|challenge-form)"`,
  String.raw`id="anubis_challenge"`,
  String.raw`captcha-delivery\.com/`,
  String.raw`id="px-captcha"`,
  String.raw`<iframe[^>]{0,200}/_Incapsula_Resource`,
  String.raw`window\.gokuProps`,
  String.raw`sucuri_cloudproxy_js`,
  String.raw`/\.well-known/(?:sgcaptcha|ddos-guard)/`,
  String.raw`/errors/validateCaptcha`,
  String.raw`bm-verify=|id="sec-if-cpt-container"`,
  String.raw`/_fs-ch-\w+/`,
)

/** Ordinary forms have these too. */
export const CAPTCHA_MARKUP = /class="(?:g-recaptcha|h-captcha|cf-turnstile|smart-captcha)\b/

/** What a test says to its visitor. */
export const CHECK_WORDS = anyOf(
  String.raw`(?:verif|confirm|prov|check|mak\w+ sure|ensur|show)\w* (?:that |if |whether |us )?(?:you(?: are|'re)|it's) (?:a |really )?(?:human|real person|not a (?:ro)?bot)`,
  String.raw`are you (?:a )?(?:human|robot|bot)\b|i(?: am|'m) not a robot|(?:ro)?bot or human|human verification|(?:ro)?bot (?:check|verification)`,
  String.raw`(?:checking|verifying) (?:your (?:browser|connection)|if the site connection)|your request is being verified`,
  String.raw`unusual (?:traffic|activity) from your|press (?:&|and) hold|pardon our interruption|complete the (?:security check|captcha)`,
  String.raw`(?:sie|du) (?:ein mensch|kein (?:ro)?bot(?:er)?) (?:sind|bist)|(?:sind sie|bist du) ein (?:mensch|roboter)|browser wird (?:über|ge)prüft|überprüfung ihres browsers`,
  String.raw`(?:vous (?:êtes|n'êtes pas)|êtes-vous) (?:bien )?(?:un )?(?:être )?(?:humain|robot)|vérification de votre navigateur`,
  String.raw`(?:eres|es|seas?) (?:un )?(?:ser )?(?:humano|robot)\b|(?:comprobando|verificando) (?:tu|su|o seu|seu) navegador`,
  String.raw`(?:você|que) (?:não )?é (?:um )?(?:humano|robô)`,
  String.raw`(?:sei|essere) un (?:essere umano|umano|robot)|che sei umano|(?:verifica|controllo) del browser`,
  String.raw`(?:je|u) (?:een mens|geen robot) bent|nie jesteś (?:ro)?botem|jesteś człowiekiem|nu (?:ești|sunteți) (?:un )?robot|robot olmadığınızı|insan olduğunuzu`,
  String.raw`вы (?:не робот|человек)|ви (?:не робот|людина)|проверка (?:вашего )?браузера`,
  String.raw`人机验证|人機驗證|安全验证|您是真人|不是机器人|ロボットでは(?:ない|ありません)|人間であることを|로봇이 아|사람인지 확인|لست (?:برنامج )?روبوت|أنك (?:إنسان|بشري)`,
)

/** Titles that tests have, and that other pages have too. */
export const WAIT_TITLES = anyOf(
  '^(?:just a moment|one moment,? please|one more step|attention required|security check(?:point)?|ddos-guard|client challenge|captcha|access denied)$',
  '^(?:nur einen moment|einen moment bitte|sicherheits(?:über)?prüfung|un instant|un momento|um momento|even geduld|один момент|请稍候|しばらくお待ちください)$',
)

export const CONSENT_TITLES = anyOf(
  String.raw`before you (?:continue|go)|privacy (?:choices|gate)|(?:value|respect|care about) your privacy|cookie ?(?:consent|wall)|^consent$|your (?:consent|choice)`,
  'bevor (?:sie|du) |zustimmung|einwilligung|datenschutzeinstellungen|privatsphäre',
  "avant (?:d'accéder|de continuer)|consentement|vos choix|votre vie privée",
  'antes de (?:continuar|ir a|aceder)|consentimiento|consentimento|[st]ua? privacidade?',
  'prima di continuare|consenso|tua privacy|voordat je|toestemming|zanim przejdziesz|прежде чем',
)

/** The button that agrees. */
export const ACCEPT = anyOf(
  String.raw`^(?:yes,? )?(?:i )?(?:accept|agree|allow all|consent)\b`,
  String.raw`akzeptieren|zustimmen|einverstanden|^(?:tout |j')?accepte|^acept(?:ar|o)|^aceit(?:ar|o)|^accett[ao]|akkoord|accepteren|akceptuj|zgadzam|godkänn|kabul|принять|соглас|同意|동의`,
)

export const COOKIES = /cookie|tracking|куки|çerez|クッキー|쿠키/

/** The address of a wall, which carries that of the page. */
export const CONSENT_ADDRESS =
  /^https?:\/\/(?:(?:consent|guce|myprivacy|cookiewall)\.[^?]*|[^?]*(?:consent|cookie-?wall|privacy-?(?:gate|wall)|zustimmung)[^?]*)\?./i

export const PARKING_MARKUP = anyOf(
  String.raw`data-adblockkey=`,
  String.raw`(?:sedoparking|parklogic|bodiscdn)\.com/|parkingcrew\.net/`,
  String.raw`/parking-lander/|location\.href="/lander\b`,
  String.raw`google\.com/adsense/domains/caf\.js`,
)

/** `@` stands for the domain's own name. */
export const PARKING_WORDS = anyOf(
  String.raw`(?:this (?:domain(?: name)?|website|web ?page)|the domain(?: name)? @|@) (?:is|may be|might be) (?:now |currently )?(?:for sale|parked|available for (?:sale|purchase))`,
  String.raw`(?:buy|purchase|make an offer on) this domain|(?:this domain(?: name)?|@) (?:registration )?has expired|this domain (?:has been|was) (?:recently |just )?registered|^parked domain|^domain (?:for sale|parked|expired)$`,
  String.raw`(?:diese domain|@) (?:steht zum verkauf|(?:ist|wird) (?:zu verkaufen|geparkt)|kaufen|können sie kaufen)`,
  String.raw`(?:ce (?:nom de )?domaine|@) est (?:peut-être )?(?:à vendre|en vente|parqué)|acheter ce (?:nom de )?domaine`,
  String.raw`(?:este dom[ií]nio|@) (?:está|puede estar|pode estar) (?:en venta|a la venta|à venda)|comprar este dom[ií]nio`,
  String.raw`(?:questo dominio|@) (?:è|potrebbe essere) in vendita|(?:d(?:it|eze) domein(?:naam)?|@) (?:is|staat) te koop`,
  String.raw`domena (?:@ )?(?:jest )?na sprzedaż|domeniul? (?:@ )?este de vânzare|домен (?:@ )?(?:прода[её]тся|припаркован)|срок регистрации домена (?:@ )?ист[её]к`,
  String.raw`域名.{0,6}(?:出售|转让)|このドメイン.{0,8}(?:販売|購入)|도메인.{0,6}판매`,
)

/** The whole of a title or heading, once "404", "error" and apologies are taken off. */
export const NOT_FOUND = anyOf(
  String.raw`^(?:(?:the |this |that )?(?:requested )?(?:page|file|article|post|content|document|url|product|resource)(?: (?:that )?you(?:'re| are| were)? (?:looking for|requested))? )?(?:(?:was |is )?not found|(?:could ?n[o']t|can ?n?[o']t) be found)$`,
  String.raw`^(?:the |this |that )?page(?: you(?:'re| are| were)? (?:looking for|requested))? (?:does ?n[o']t exist|no longer exists|is no longer available)$`,
  String.raw`^we (?:could ?n[o']t|can ?n?[o']t) find (?:that|the|this) page(?: you(?:'re| are| were) looking for)?$`,
  String.raw`^(?:die(?:se)? )?(?:angeforderte |gesuchte )?(?:seite )?(?:wurde |konnte )?(?:leider )?(?:nicht gefunden(?: werden)?|existiert nicht)$`,
  String.raw`^(?:la |cette )?page (?:demandée )?(?:est )?(?:introuvable|non trouvée|inexistante|n'existe (?:pas|plus))$`,
  String.raw`^(?:la |esta |a )?página (?:no encontrada|no existe|não (?:foi )?encontrada|não existe)$|^no se (?:ha )?encontr\S+ la página$`,
  String.raw`^(?:la )?pagina (?:non trovata|non esiste|niet gevonden|nu a fost găsită)$|^pagină negăsită$`,
  String.raw`^(?:nie znaleziono strony|strona nie (?:istnieje|została znaleziona)|stránka nenalezena|sidan (?:hittades inte|kunde inte hittas)|sayfa bulunamadı|halaman tidak ditemukan)$`,
  String.raw`^(?:страница не (?:найдена|существует)|сторінку не знайдено|الصفحة غير موجودة|הדף לא נמצא)$`,
  String.raw`^(?:[页頁]面(?:不存在|未找到)|(?:找不到|未找到)[页頁網]\S|(?:お探しの)?ページ[がは]見つかりません(?:でした)?|페이지를 찾을 수 없습니다)$`,
)

export const APOLOGIES =
  /\b(?:404|http|error|erreur|fehler|errore|erro|fout|o+ps|whoops|sorry|désolé|lo sentimos)\b|ошибка/g

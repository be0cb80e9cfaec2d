// What a button says that makes a list longer. "Show more" alone mostly unfolds text that is there already.
const THINGS =
  'posts|articles|stories|results|items|entries|news|comments|replies|products|videos|photos|events|reviews|jobs'

const LABELS = [
  String.raw`load (?:\d+ )?(?:more|older|next|previous|earlier)(?: \S+){0,2}`,
  String.raw`(?:(?:show|view|see) (?:\d+ )?)?(?:more|older) (?:${THINGS})`,
  String.raw`(?:mehr|weitere|ältere)(?: \S+)? laden|(?:mehr|weitere|ältere) (?:artikel|beiträge|ergebnisse|meldungen) anzeigen`,
  String.raw`(?:en )?charger (?:plus|davantage|la suite)(?: \S+){0,2}|(?:voir |afficher )?plus d(?:e |['’])(?:articles|résultats|actualités)`,
  String.raw`(?:cargar más|carregar mais|carica (?:altr[oie]|di più)|încarcă mai multe?)(?: \S+){0,2}`,
  '(?:ver |mostrar )?(?:más|mais) (?:noticias|notícias|artículos|artigos|resultados)',
  String.raw`meer(?: \S+)? laden|laad meer|(?:ladda|indlæs|last inn|last) (?:fler|flere|mer)|lataa lisää`,
  '(?:załaduj|wczytaj) więcej|načíst (?:další|více)|daha fazla yükle|(?:загрузить|показать) ещ[её]',
  '加载更多|載入更多|さらに読み込む|もっと読み込む|더 불러오기|تحميل المزيد',
]

/** Matches a whole label. */
export const LOAD_MORE = new RegExp(
  String.raw`^\P{L}{0,200}(?:${LABELS.join('|').replaceAll(' ', '\\s+')})\P{L}{0,200}$`,
  'iu',
)

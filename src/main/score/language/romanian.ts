// Romanian words arrive here without diacritics, as people often type them.
import { stem } from 'multilingual-stemmer'

/** Articles, cases and plurals, and a few endings of verbs. Each needs some letters before it. */
const ENDING = /(?<=..)(?:[aeiu]|ul|[ei]lor)$|(?<=...)(?:[ei]l|ur)$|(?<=....)(?:ez|esc|est|[ai]nd)$/

/**
 * Snowball's rules rely on diacritics, and part forms such as căutare and căutării. So the forms of a word are first
 * cut to one base, with its changing vowels levelled, and Snowball then takes off what derives it from other words.
 */
export function stemRomanian(word: string): string {
  let base = word.replaceAll('oa', 'o').replace(/ea(?=.)/g, 'e')
  while (ENDING.test(base)) base = base.replace(ENDING, '')
  return base.length < 5 ? base : stem('ro', `${base}e`).replace(/e$/, '')
}

/** By word class. The `stopword` package's list has words that people search for, such as timp, drept and caut. */
export const ROMANIAN_STOP_WORDS: readonly string[] = [
  // Articles and quantifiers
  'un o unui unei unor niște al a ai ale cel cea cei cele celui celei celor lui',
  'tot toată toți toate fiecare orice oricare alt altă alți alte mult multă mulți multe vreun vreo niciun nicio',
  // Pronouns, and what is left of them once they are split at the hyphen
  'eu tu el ea noi voi ei ele mine tine sine mă te se ne vă îl îi le îmi îți își mi ți li lor l i m n s v',
  'meu mea mei mele tău ta tăi tale său sa săi sale nostru noastră noștri noastre vostru voastră voștri voastre',
  'acest acesta această aceasta acești aceștia aceste acestea acestui acestei acestor ăsta asta',
  'acel acela acea aceea acei aceia acele acelea același aceeași',
  'care cărui cărei căror ce cine cui cât câtă câți câte când unde cum ceva cineva aici acolo',
  // Auxiliaries
  'fi fie fost fiind sunt sînt ești este e suntem sunteți era erau am are avem aveți au avea avut aș ar ați vei vom veți vor',
  // Prepositions
  'de la în într între din dintr dintre pe cu fără pentru prin printr spre către sub peste după până pînă lângă despre asupra',
  // Conjunctions and linking adverbs
  'și sau ori dar iar însă ci că să ca dacă deși deci căci deoarece fiindcă încât decât nici nu mai foarte prea',
  'doar numai chiar încă deja așa astfel atât atunci apoi totuși',
  // Endings that a hyphen joins to a foreign word, as in site-ul
  'ul ului uri urile urilor',
].flatMap((line) => line.split(' '))

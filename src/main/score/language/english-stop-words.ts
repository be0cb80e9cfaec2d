// The function words of English, by word class. The `stopword` package's list lacks many of them.
// Those that are also names or nouns (may, mine, us) are left out.
export const ENGLISH_STOP_WORDS: readonly string[] = [
  // Articles and quantifiers
  'a an the all any both each every either neither few many more most much no other own same several some such',
  // Pronouns
  'i me my myself we our ours ourselves you your yours yourself yourselves he him his himself',
  'she her hers herself it its itself they them their theirs themselves this that these those',
  'what which who whom whose when where why how here there',
  // Auxiliaries and modals
  'am is are was were be been being have has had having do does did doing',
  'can cannot could might must ought shall should will would',
  // Prepositions
  'about above after against among at before below between by down during for from in into of off on onto out over',
  'through to under until up upon with within without',
  // Conjunctions and linking adverbs
  'also although and as because but if nor or since so than then though thus whether while yet',
  'again further just not once only too very',
].flatMap((line) => line.split(' '))

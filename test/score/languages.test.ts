import { describe, expect, test } from 'vitest'
import { detectLanguage } from '../../src/main/readers/detect-language'
import { languageOf, releasedRules } from '../../src/main/score/language/languages'
import { splitWords } from '../../src/main/score/language/words'

const TEXTS = {
  en: 'The ferry will not run this winter, because the landing stage was damaged by the storm and the town has no money for it.',
  fr: 'Le bac ne circulera pas cet hiver, car la tempête a abîmé le ponton et la commune n’a pas les moyens de le réparer avant le printemps.',
  de: 'Die Fähre fährt in diesem Winter nicht, weil der Sturm den Anleger beschädigt hat und die Gemeinde kein Geld für die Reparatur hat.',
  es: 'El transbordador no funcionará este invierno, porque la tormenta dañó el muelle y el ayuntamiento no tiene dinero para arreglarlo.',
  pt: 'O barco não vai funcionar neste inverno, porque a tempestade danificou o cais e a câmara não tem dinheiro para fazer as obras.',
  nl: 'De veerpont vaart deze winter niet, omdat de storm de steiger heeft beschadigd en de gemeente geen geld heeft voor het herstel.',
  id: 'Kapal feri tidak akan beroperasi pada musim ini karena badai telah merusak dermaga dan pemerintah kota tidak punya uang untuk itu.',
  ru: 'Паром не будет ходить этой зимой, потому что шторм повредил причал, а у города нет денег на ремонт.',
  ar: 'لن تعمل العبارة هذا الشتاء لأن العاصفة دمرت الرصيف وليس لدى البلدية أموال لإصلاحه.',
  zh: '由于风暴损坏了码头，而镇政府没有钱修理，今年冬天渡轮将停止运行。',
  ja: '嵐で桟橋が壊れ、町には修理するお金がないため、この冬はフェリーが運航されません。',
  ko: '폭풍으로 선착장이 파손되어 올겨울에는 여객선이 운항하지 않습니다.',
}

describe('the language of a page', () => {
  test.each(Object.entries(TEXTS))('%s is found, whether none or a wrong one is declared', (code, text) => {
    expect([null, 'en-US', 'it', code].map((declared) => detectLanguage(declared, [text]))).toEqual(Array(4).fill(code))
  })

  test('the declared one stands against names, a few words, or a quotation', () => {
    expect(detectLanguage('de-AT', ['Download', 'Home', 'Login'])).toBe('de')
    expect(detectLanguage('en', ['Je ne sais pas'])).toBe('en')
    expect(detectLanguage('en', [TEXTS.fr.repeat(4), TEXTS.en.repeat(5)])).toBe('en')
    expect(detectLanguage('fra', [])).toBe('fr')
  })

  test('a language that the detector does not know is not taken for its neighbour', () => {
    const galician =
      'O transbordador non funcionará este inverno, porque a tormenta danou o peirao e o concello non ten cartos para arranxalo.'
    expect([detectLanguage('gl', [galician]), detectLanguage('nb', ['Fergen går ikke i vinter'])]).toEqual(['gl', 'nb'])
  })

  test('names, numbers and filler have none', () => {
    const filler = 'lorem ipsum dolor sit amet consectetur adipiscing elit sed eiusmod tempor'
    for (const text of ['', '12 34 56', 'Alpha Beta Gamma Delta', filler])
      expect(detectLanguage('und', [text])).toBeNull()
  })
})

function finds(tag, text, query) {
  const language = languageOf(tag)
  const indexed = splitWords(text).flatMap((word) => language.termsFinding(word))
  const wanted = language.termsOf(query)
  return wanted.length > 0 && wanted.every((term) => indexed.includes(term))
}

describe('terms', () => {
  test.each([
    ['de', 'Die Würde und das Recht auf Zeit', 'Würde Recht Zeit'],
    ['fr', 'Le maïs de cet été vaut de l’or', 'maïs été or'],
    ['es', 'El estado y el poder', 'estado poder'],
    ['tr', 'Şu su soğuk', 'su'],
    ['ar', 'وبالمدرسة للطلاب والكتب', 'طلاب كتب'],
    ['ar', 'الميـــاه في المدينة', 'مياه مدينه'],
    ['ar', 'جاء بكتاب', 'الكتاب'],
    ['fa', 'كتاب‌هاي علمي ۱۴۰۲', 'کتاب علمی 1402'],
    ['he', 'והממשלה בירושלים', 'ממשלה ירושלים'],
    ['ko', '서울에서는 고양이가 물을 마신다', '서울 고양이 물'],
    ['ko', '환경보호를 위해', '환경 보호'],
    ['zh', '研究生和图书馆', '研究 图书'],
    ['ja', '東京都のデータベース', '東京 データ'],
  ])('in %s, “%s” is found by %s', (tag, text, query) => {
    for (const word of query.split(' ')) expect(finds(tag, text, word), word).toBe(true)
  })

  test.each([
    ['fr', 'mais où est-ce qu’il'],
    ['ar', 'في من على التي'],
    ['zh', '我们的也是因为'],
    ['ja', 'これはそのためです'],
    ['ro', 'si şi și'],
  ])('in %s, nothing is left of “%s”', (tag, text) => expect(languageOf(tag).termsOf(text)).toEqual([]))

  test('the index of a released file is met by the rules that wrote it', () => {
    const terms = (tag, text) => languageOf(releasedRules(tag)).termsOf(text)
    expect(terms('de', 'Recht Ordnungen')).toEqual(['ordnung'])
    expect(terms('ar', 'في المدينة')).toEqual(['في', 'المدينة'])
    expect(terms(null, 'the crawlers')).toEqual(['crawler'])
  })
})

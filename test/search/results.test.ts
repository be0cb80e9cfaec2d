import { describe, expect, test } from 'vitest'
import { readJudgements } from '../../src/main/import/judgements'
import { readNumber } from '../../src/main/import/numbers'
import { scaleScores } from '../../src/main/ranking/rerank'
import { readResults } from '../../src/main/import/results'
import { readTopics } from '../../src/main/import/topics'

const [A, B] = ['http://a.test/', 'http://b.test/x,y']
const pairsOf = (text: string) =>
  readResults(text, 'results').lists.map(({ results }) => results.map(({ url, score }) => [url, score]))

describe('results', () => {
  test.each([
    ['CSV', `url,score\n${A},2.5\n"${B}",1`],
    [
      'a titled sheet with decimal commas',
      `Results from engine.test;\n\n URL ;Title;Score (BM25)\r\n${A};"One;\nc.test";2,5\r\n;;\r\n${B};Two;1,0\r\n`,
    ],
    ['a table out of order', `position\tpage\trelevance\n2\t${B}\t1\n1\t${A}\t2.5`],
    ['a Markdown table', `| url | score |\n|---|--:|\n| ${A} | 2.5 |\n| ${B} | 1 |`],
    ['lines without a header', `${A} 2.5\n${B} 1`],
    ['a TREC run', `7 Q0 ${B} 1 1e0 run\n7\tQ0\t${A}\t0\t2.5\trun`],
    [
      'a JSON list',
      JSON.stringify([
        { url: A, score: 2.5 },
        { url: B, score: '1' },
      ]),
    ],
    [
      'JSON from a chat',
      `\`\`\`json\n// top two\n[{"url": "${A}", "score": 2.5}, {"url": "${B}", "score": 1,},]\n\`\`\``,
    ],
    ['columns parted by spaces', `score url rank\n1 ${B} 2\n2.5 ${A} 1`],
    ['JSON Lines', `{"link": "${A}", "score": 2.5}\n{"link": "${B}", "score": 1}\n`],
    ['scores by address', JSON.stringify({ q1: { [A]: 2.5, [B]: 1 } })],
    [
      'a nested reply',
      JSON.stringify({
        related: ['http://c.test/', 'http://d.test/', 'http://e.test/'],
        hits: {
          hits: [
            { _score: 2.5, _source: { url: A } },
            { _id: B, _score: 1 },
          ],
        },
      }),
    ],
  ])('reads %s', (_, text) => {
    expect(pairsOf(text)).toEqual([
      [
        [A, 2.5],
        [B, 1],
      ],
    ])
  })

  test('takes the addresses of a pasted page once, and reports the other lines', () => {
    const text = `1. Spiders – wiki.test (${A}).\nA snippet\n2. ${B}\nwww.c.test\n${A}#again`
    expect(pairsOf(text)).toEqual([
      [
        [A, null],
        [B, null],
        ['https://www.c.test/', null],
      ],
    ])
    expect(readResults(text, 'results').warnings).toEqual([
      expect.stringContaining('line 2'),
      expect.stringContaining('line 5'),
    ])
  })

  test('keeps the topics of a run apart', () => {
    const { lists } = readResults(`1 Q0 ${A} 1 -3 r\n2 Q0 ${A} 1 -4 r\n1 Q0 ${B} 2 -5 r`, 'run')
    expect(lists.map(({ topic, results }) => [topic, results.map(({ score }) => score)])).toEqual([
      ['1', [-3, -5]],
      ['2', [-4]],
    ])
  })

  test.each([
    [`url,score\n${A},high`, 'line 2: the score “high” is not a number'],
    [`url,score\n${A},0,5`, 'line 2: there are more fields than the header has'],
    [`url,score\n"${A},1\n${A}b,2`, 'never closed'],
    ['1 Q0 FT911-3 1 2.5 run', 'has no web address'],
    [`url;score\n${A};1,234\n${B};987`, 'line 2: the score “1,234” can be read in two ways'],
    ['url,score\n', 'has no web address'],
    ['[\n{"url" 1}]', 'not valid JSON: colon expected on line 2'],
  ])('refuses %j', (text, cause) => {
    expect(() => readResults(text, 'results')).toThrow(cause)
  })

  test('refuses a list or a line past its limit', () => {
    expect(() => readResults(`${A}\n`.repeat(201_000), 'results')).toThrow('limit of 200,000 results')
    expect(() => readResults(`${A} `.repeat(20_000), 'results')).toThrow('line 1: it is longer')
  })

  test('scales scores to a top of 1, in their order', () => {
    expect(scaleScores([80, 20, null])).toEqual([1, 0.25, null])
    expect(scaleScores([-2, -3, -6])).toEqual([1, 0.75, 0])
    expect(scaleScores([3, 0, -1])).toEqual([1, 0.25, 0])
    expect(scaleScores([-2, -2])).toEqual([1, 1])
  })

  test('reads numbers as spreadsheets write them', () => {
    const written = ['0,5', '−1.5', '1 234,5', '1,234.5', '1.234.567', '50 %', '1E-2', '', '0x10', '1e999']
    expect(written.map(readNumber)).toEqual([0.5, -1.5, 1234.5, 1234.5, 1_234_567, 0.5, 0.01, NaN, NaN, NaN])
  })
})

describe('topics', () => {
  test.each([
    '1\tweb, "robots"\nq2\tsilk',
    'id,query\r\n1,"web, ""robots"""\r\n\r\nq2,silk\r\n',
    'My topics\nQuery;Note;Topic ID\n"web, ""robots""";first;1\nsilk;;q2',
    'query\tid\nweb, "robots"\t1\nsilk\tq2',
    '# notes\n1  web, "robots"\nq2: silk',
  ])('reads %j', (text) => {
    expect(readTopics(text, 'topics')).toEqual([
      { id: '1', query: 'web, "robots"' },
      { id: 'q2', query: 'silk' },
    ])
  })

  test('names the line that it cannot read', () => {
    expect(() => readTopics('1\tsilk\nweb robots', 'topics')).toThrow('topics, line 2')
    expect(() => readTopics('1\tsilk\n01\twebs', 'topics')).toThrow('there twice')
  })
})

describe('judgements', () => {
  test.each([
    `01 0 ${A} 2\n1 0 ${B} 0`,
    `topic\turl\tgrade\n1\t${A}#top\t2\n1\t${B}\tno`,
    `grade,url,topic\n2,${A},1\n0,"${B}",1`,
    `Round two\nURL;Note;Relevance;Query ID\n${A};"good; long";2;1\n${B};;;`,
    `1,${A},2\n1,"${B}",0`,
    `1; 0; ${A}; 2\n1; 0; ${B}; 0`,
    `rel docno qid\n2 ${A} 1\n0 ${B} 1`,
    `Topic,Address,Grade\r\n1,${A},2\r\n1,"${B}",0\r\n,,`,
  ])('reads %j', (text) => {
    const expected = [
      { url: A, bare: false, grade: 2 },
      { url: B, bare: false, grade: 0 },
    ]
    expect(readJudgements(text, 'qrels')).toEqual(new Map([['1', expected]]))
  })

  test('names the line that it cannot read', () => {
    expect(() => readJudgements('1 0 FT911-3 1', 'qrels')).toThrow('qrels, line 1')
    expect(() => readJudgements(`1 0 ${A} 1\n1 0 ${A} maybe`, 'qrels')).toThrow('line 2: the grade “maybe”')
    for (const text of [`1 0 ${A} 1\n${B} 1`, `1,${A},1\n,${A}b,1`]) {
      expect(() => readJudgements(text, 'qrels')).toThrow('line 2: this judgement names no topic')
    }
  })
})

import type { Chapter, Topic } from '../../worker/types.ts';
import { RULINGS } from './rulings.ts';

export interface Answer extends Topic {
  chapter: string;
  rulings: string[];
  /** Each place that a word may be found in, and how much it counts there. */
  places: [string, number][];
}

const FILLER = new Set(
  'a an and are at can do doe for how i if in is it many much my of on the to what when'.split(' '),
);

/** Each word stands between spaces, with no accents or endings, so that "fumbled" finds "Fumbles". */
const stems = (text: string): string =>
  ` ${text
    .normalize('NFD')
    .toLowerCase()
    .replace(/\p{M}|['’]/gu, '')
    .replace(/armor/g, 'armour')
    .replace(/(?<=\p{L}{3})(ing|ed|es|e|s)\b/gu, '')
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim()} `;

const placesIn = ({
  title,
  asks,
  runes = [],
  says,
  table = [],
  rulings,
  chapter,
}: Omit<Answer, 'places'>): Answer['places'] => [
  [stems(title), 8],
  [stems(asks), 6],
  [stems(runes.map(({ glyph }) => `${glyph.name} rune`).join()), 9],
  [stems(says.join()), 2],
  [stems([table, rulings, runes.map(({ means }) => means), chapter].join()), 1],
];

export const answersIn = (chapters: Chapter[]): Answer[] =>
  chapters.flatMap(({ name, topics }) =>
    topics.map((topic) => {
      const ruled = { ...topic, chapter: name, rulings: RULINGS.get(name)?.get(topic.title) ?? [] };
      return { ...ruled, places: placesIn(ruled) };
    }),
  );

/** The answers with the most of the words come first. The last word may be half typed. */
function mentioning(answers: Answer[], wanted: string): Answer[] {
  const phrase = stems(wanted).trimEnd();
  const words = phrase.split(' ').filter((word) => word && !FILLER.has(word));
  const scored = answers.map((answer) => {
    const { places } = answer;
    const worth = (start: string): number =>
      Math.max(
        ...places.map(([text, weight]) =>
          text.includes(`${start} `) ? weight : text.includes(start) ? weight / 2 : 0,
        ),
      );
    const found = words.map((word) => worth(` ${word}`)).filter(Boolean);
    return { answer, found: found.length, score: found.reduce((sum, each) => sum + each, 2 * worth(phrase)) };
  });
  const most = Math.max(Math.min(1, words.length), ...scored.map(({ found }) => found));
  return scored
    .filter(({ found }) => found === most)
    .sort((a, b) => b.score - a.score)
    .map(({ answer }) => answer);
}

/** A term or a refusal gives the id of its `topic`, which leads whatever its words find. */
export function bestAnswers(answers: Answer[], wanted: string, topic?: string): Answer[] {
  const lead = answers.filter(({ id }) => id && id === topic).slice(0, 1);
  return [...new Set([...lead, ...mentioning(answers, wanted)])];
}

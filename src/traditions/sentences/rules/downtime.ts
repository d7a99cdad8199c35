import { head, say } from '../../../engine/action.ts';
import { objections } from '../../../engine/forecast.ts';
import { readLink } from '../../../engine/link.ts';
import type { Params, Patch } from '../../../engine/params.ts';
import { listed, sameName } from '../../../engine/words.ts';
import type { Subject } from '../../../games/d100/training.ts';
import { runeAdvice, SPELLS_TRAIN_TO, training } from '../../../games/d100/training.ts';
import type { Advice, Prospect } from '../../../sorcerer/downtime/advice.ts';
import { ranked } from '../../../sorcerer/downtime/advice.ts';
import { workText } from '../../../sorcerer/downtime/pace.ts';
import type { Pursuit } from '../../../sorcerer/downtime/plan.ts';
import { pick } from '../../../sorcerer/downtime/plan.ts';
import { pursuing } from '../../../sorcerer/downtime/project.ts';
import { putItem } from '../../../sorcerer/named.ts';
import type { Downtime, Sorcerer } from '../../../sorcerer/sorcerer.ts';
import { ID, SENTENCES, SPELLS, skillsOf } from '../state.ts';
import { best, exampleWays, reachOf, savedSentences } from './castables.ts';
import { refusalsOf } from './checks.ts';
import { EXAMPLES } from './examples.ts';
import { learnSpell } from './keeping.ts';
import { capacity, formulation, HOURS_A_RUNE } from './reckoning.ts';
import { skillIn, withRuneSkill } from './rune-skills.ts';
import { difficultyFor, findRune, runesOf } from './runes.ts';
import type { Sentence } from './sentence.ts';
import { holds, readSentence, titleOf, written } from './sentence.ts';
import { keyOf, spellKey } from './setting.ts';

const runeSubjects = (sorcerer: Sorcerer): Subject[] =>
  runesOf(sorcerer)
    .map(
      (rune): Subject => ({
        id: rune.id,
        name: rune.name,
        skill: skillIn(sorcerer, rune.id),
        difficulty: difficultyFor(sorcerer, rune),
        set: (now, skill) => withRuneSkill(now, rune.id, skill),
      }),
    )
    .sort((a, b) => Number(b.skill > 0) - Number(a.skill > 0));

const subjects = (sorcerer: Sorcerer): Subject[] => [
  ...runeSubjects(sorcerer),
  ...skillsOf(sorcerer).spells.map(
    (spell): Subject => ({
      id: spellKey(spell),
      name: spell.name,
      skill: spell.skill,
      difficulty: 'medium',
      cap: SPELLS_TRAIN_TO,
      set: (now, to) => putItem(now, SPELLS, { ...spell, skill: Math.max(1, to) })[0],
    }),
  ),
];

/** The sentence comes whole in the link from the builder, or is picked from those saved and the examples. */
function source(
  sorcerer: Sorcerer,
  params: Params,
): { sentence: Params; choices: ReturnType<Pursuit['plan']>['choices'] } {
  if (params.runes) return { sentence: params, choices: {} };
  const ways = [
    ...SENTENCES.of(sorcerer).map(({ id, params: own }) => ({ ...own, saved: id })),
    ...EXAMPLES.flatMap(({ ways }) => ways),
  ];
  const options = ways.map((way: Params) => {
    const { name, words } = readSentence(sorcerer, way);
    return {
      id: way.saved ?? `${way.name}/${way.runes}`,
      label: `${name}: ${words.map(({ rune }) => rune.name).join(' + ')}`,
      way,
    };
  });
  const { picked, choice } = pick(options, params.sentence);
  return { sentence: picked?.way ?? {}, choices: { sentence: choice } };
}

/** The project keeps the sentence as it is today, so that saving it again cannot change work that has begun. */
const settle = (params: Params, { words, matter, formsApart, saved, name }: Sentence): Patch => ({
  ...Object.fromEntries(
    ['sentence', ...Object.keys(params)].flatMap((param) => (param === 'way' ? [] : [[param, null]])),
  ),
  runes: written(words),
  matter,
  apart: formsApart ? '1' : null,
  saved: saved?.id ?? null,
  name: saved ? null : (name ?? null),
});

const formulating: Pursuit = {
  plan(sorcerer, params) {
    const link = readLink(params);
    const { sentence: given, choices } = source(sorcerer, params);
    const sentence = readSentence(sorcerer, given);
    const { runes, skill, missing } = formulation(sorcerer, sentence);
    const name = titleOf(sentence).slice(0, 40).trim();
    const way = link.oneOf('way', ['research', 'book', 'teacher'], 'research');
    const hours = runes.length * HOURS_A_RUNE[way];
    const senseless = [
      ...link.faults,
      ...refusalsOf(sorcerer, sentence)
        .refusals.filter(({ allowable }) => !allowable)
        .map(({ why }) => ({ why })),
      ...(missing.length ? [{ why: `A Spell needs all of its runes, and you lack ${listed(missing)}.` }] : []),
      ...(skillsOf(sorcerer).spells.some((spell) => sameName(spell.name, name))
        ? [{ why: `You already have a Spell called ${name}.` }]
        : []),
    ];
    return {
      ...objections(senseless, [], false),
      title: `Formulate ${name}`,
      subject: sentence.saved?.id ?? sentence.name ?? written(sentence.words),
      settled: settle(params, sentence),
      hours: hours || 1,
      choices,
      facts: [
        ['Time', `${workText(hours)}: ${HOURS_A_RUNE[way]} h for each of ${runes.length} runes`],
        ['Price', way === 'research' ? 'None' : 'As the GM sets it'],
        ['Odds', `Certain. With today’s runes it would start at ${skill}%`],
      ],
    };
  },
  *finish(sorcerer, params) {
    const { sentence: given } = source(sorcerer, params);
    const sentence = readSentence(sorcerer, given);
    const name = titleOf(sentence).slice(0, 40).trim();
    const next = yield* learnSpell(sorcerer, { params: given, name, says: sentence.says });
    yield head({ title: `Formulate ${name}` });
    yield say(`${name} is now a Spell, at ${formulation(sorcerer, sentence).skill}%.`, 'good');
    return { sorcerer: next };
  },
};

/** A Spell's chance is its own, so only Castings can gain, and only those that use the rune. */
function castings(sorcerer: Sorcerer): (rune: string) => (now: Sorcerer) => Prospect[] {
  const read = (ways: Params[], saved: boolean): { ways: Sentence[]; saved: boolean } => ({
    ways: ways.map((way) => readSentence(sorcerer, way)),
    saved,
  });
  const all = [
    ...savedSentences(sorcerer).map((params) => read([params], true)),
    ...exampleWays(sorcerer).map((ways) => read(ways, false)),
  ];
  return (rune) => {
    const using = all.filter(({ ways }) => ways.some((way) => holds(way, rune)));
    return (now) =>
      using.flatMap(({ ways, saved }) =>
        best(
          ways.map((way): Prospect => {
            const { group, rank } = reachOf(now, way);
            return {
              key: keyOf(way),
              name: `${way.name} (Casting)`,
              rank,
              group: saved && group !== 'beyond' ? 'known' : group,
            };
          }),
        ),
      );
  };
}

function advice(sorcerer: Sorcerer | null): Advice[] {
  if (!sorcerer) return [];
  const using = castings(sorcerer);
  return ranked(
    runeSubjects(sorcerer).map((subject) => {
      const { after, ...step } = runeAdvice(sorcerer, subject, 'downtime/sentences/train', using(subject.id));
      const rune = findRune(sorcerer, subject.id);
      if (
        !rune ||
        !(rune.kind === 'element' || ['range', 'duration'].includes(rune.id)) ||
        capacity(after, { rune }) === capacity(sorcerer, { rune })
      )
        return step;
      return {
        ...step,
        gains: [`carries ${capacity(after, { rune })} in one use`, ...step.gains],
        worth: step.worth + 1,
      };
    }),
  );
}

const pursuits = pursuing(ID, { formulate: formulating, train: training(subjects) });

export const downtime = { ...pursuits, views: { ...pursuits.views, advice } } satisfies Downtime;

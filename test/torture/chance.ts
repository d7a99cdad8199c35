import { SPELLS } from '../../src/traditions/law-and-chaos/rules/book/index.ts';

/** A seeded source of choices. */
export function luckFrom(seed) {
  let state = seed;
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  return { below, pick: (...choices) => choices[below(choices.length)] };
}

const CASTS = {
  'law-and-chaos': ({ pick, below }) => [
    'cast',
    { spell: pick(...SPELLS).id, params: { with: pick('law', 'law', 'chaos'), mod: `${below(120)}`, allow: '1' } },
  ],
  sentences: ({ pick, below }) => [
    'cast',
    {
      runes: pick('fire:3,bolt', 'fire:1', 'fire:2,bolt,range:1,man', 'earth:2,wall'),
      mod: `${below(40)}`,
      allow: '1',
    },
  ],
  grimoire: ({ pick, below }) => [
    'cast',
    { spell: pick('fire-frost', 'summon-salamander'), params: { levels: '1', ranks: `${below(4)}`, allow: '1' } },
  ],
  runecraft: ({ pick, below }, { satchel }) => {
    const phrase = { runes: pick('create,fire', 'control,mind', 'protect,air'), effect: `${1 + below(3)}`, allow: '1' };
    const carried = satchel.length
      ? ['activate', { thing: `${pick(...satchel).id}`, allow: '1' }]
      : ['activate', phrase];
    return pick(['inscribe', phrase], carried, carried);
  },
  'rune-focus': ({ below }) => ['castWithRune', { skill: `${7 + below(8)}`, energy: `${1 + below(3)}`, allow: '1' }],
};

/** Something that needs no dice. */
export const someChore = ({ pick, below }, { sheet }) =>
  pick(
    {
      of: 'common',
      action: 'adjust',
      given: { pool: sheet.body.game === 'gurps' ? 'fatigue' : 'mp', by: pick(-3, -1, 2, 5, 9) },
    },
    { of: 'common', action: 'rename', given: { name: `Éran Ælin ᚠ ${below(1_000_000)}` } },
  );

export function someIntent(luck, sorcerer) {
  const [of] = sorcerer.sheet.traditions;
  const [action, given] = CASTS[of](luck, sorcerer);
  const cast = { of, action, given };
  const rest = { of: 'common', action: 'wait', given: { step: luck.pick('An hour', 'A week'), resting: true } };
  return luck.pick(cast, cast, cast, cast, rest, someChore(luck, sorcerer));
}

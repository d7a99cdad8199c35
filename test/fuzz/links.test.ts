import { expect, test } from 'vitest';
import { answerTo, params } from '../play.ts';
import { luckFrom } from '../torture/chance.ts';
import { rawData, withSample } from '../worker/phone.ts';

const RUNS = Number(process.env.RUNS ?? 60) * 3;
const VALUES = [
  '',
  '0',
  '1',
  '-1',
  '3',
  '99',
  '999',
  '999999',
  '1e9',
  '9'.repeat(400),
  '1.5',
  'NaN',
  '__proto__',
  'constructor',
  'toString',
  ',',
  ':',
  'fire:999999999',
  'fire,'.repeat(5000),
  'x'.repeat(5000),
  '<b>',
  '\ud800',
];
const SHARED = 'mod why cost allow pay name';

const bySpell = (spell) => (given) => ({ spell: given.page ?? spell, params: given });
const same = (given) => given;

// [sample, module, action, view, what they are given, a sound draft, its further parameters]
test.each([
  [
    'Tim',
    'law-and-chaos',
    'cast',
    'preview',
    bySpell('fire-bolt'),
    'with=law&effect=10&range=2',
    'page duration second third species target unnatural ceremony rounds 2.spell 2.effect',
  ],
  [
    'Ysolde',
    'sentences',
    'cast',
    'preview',
    same,
    'runes=fire:3,bolt',
    'spell matter present spread unprepared self apart method',
  ],
  [
    'Sangor',
    'grimoire',
    'cast',
    'preview',
    bySpell('fire-frost'),
    'levels=2&ranks=1&actions=0',
    'page from target last',
  ],
  [
    'Brynja',
    'runecraft',
    'inscribe',
    'inscribePreview',
    same,
    'runes=create,fire&effect=4&lasts=instant',
    'kind minutes count make craft needs hours energy pace dr hp skill',
  ],
  [
    'Brynja',
    'runecraft',
    'activate',
    'activatePreview',
    same,
    'runes=create,fire&effect=2&by=me',
    'kind thing form needs lore minutes',
  ],
  [
    'Fritz',
    'rune-focus',
    'castWithRune',
    'focusPreview',
    same,
    'skill=12&energy=3&medium=impermanent',
    'spell time element rune drawing takes lore',
  ],
  ['Fritz', 'rune-focus', 'enchant', 'enchantPreview', same, 'skill=15&energy=30', 'spell pace own item thing'],
])(
  '%s: a spoilt %s %s link shows figures or a refusal, and changes nothing',
  async (sample, of, action, view, wrap, draft, more) => {
    const luck = luckFrom(1621);
    const names = [...Object.keys(params(draft)), ...`${SHARED} ${more}`.split(' ')];
    for (let run = 0; run < RUNS; run++) {
      const spoilt = {
        ...params(draft),
        [luck.pick(...names)]: luck.pick(...VALUES),
        [luck.pick(...names)]: luck.pick('1', ...VALUES),
      };
      const [phone, given] = [await withSample(sample), wrap(spoilt)];
      const before = await rawData(phone);
      const seen = await phone.api.view(of, view, given);
      const figures = JSON.stringify([seen?.chance, seen?.cost, seen?.castings?.map(({ chance }) => chance)]);
      expect(figures, JSON.stringify(spoilt).slice(0, 300)).not.toMatch(/NaN|undefined|Infinity/);
      expect(await rawData(phone)).toEqual(before);

      let start = { kind: 'new', intent: { of, action, given } };
      let result = await phone.move({ start });
      for (; result.flow?.question; start = undefined)
        result = await phone.move({ start, reply: { value: answerTo(result.flow.question, luck.below(9999)) } });
      expect([result.unsaved, (await phone.reload().api.status()).trouble]).toEqual([undefined, undefined]);
    }
  },
);

test('too many runes in a sentence, or years in a step are refused', async () => {
  const [ysolde, tim] = [await withSample('Ysolde'), await withSample('Tim')];
  expect((await ysolde.act('sentences', 'cast', { runes: `${'fire,'.repeat(20)}bolt` })).refusal.why).toContain('20');
  expect((await tim.act('common', 'wait', { step: 'A week', times: 9999, resting: true })).refusal.why).toContain(
    '100 years',
  );
});

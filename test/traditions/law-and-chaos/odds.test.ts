import fc from 'fast-check';
import { expect, test } from 'vitest';
import { span } from '../../../src/engine/lists.ts';
import { percent } from '../../../src/engine/words.ts';
import { withSkills } from '../../../src/traditions/law-and-chaos/state.ts';
import { SEEDED } from '../../play.ts';
import { cast, look, tim } from './tim.ts';

test('the odds shown equal casting the spell on every face of every die', () =>
  fc.assert(
    fc.property(
      fc.constantFrom('fire-bolt', 'ignite-torch'),
      fc.constantFrom('law', 'chaos'),
      fc.integer({ min: -50, max: 90 }),
      fc.integer({ min: 1, max: 2 }),
      fc.integer({ min: 1, max: 12 }),
      (spell, manipulation, mod, dice, ceremony) => {
        const sorcerer = withSkills(tim({ runes: { chaos: 40 } }), { ceremony });
        const link = `${spell}?with=${manipulation}&mod=${mod}&ceremony=${dice}`;
        const faces = dice === 1 ? span(1, 6) : span(1, 6).flatMap((a) => span(1, 6).map((b) => a + b));
        const byTotal = new Map(
          [...new Set(faces)].map((total) => [total, span(1, 100).map((roll) => cast(sorcerer, link, total, roll))]),
        );
        const results = faces.flatMap((total) => byTotal.get(total));
        const share = (test) => results.filter(test).length / results.length;
        const view = look(sorcerer, link);
        for (const band of view.odds)
          expect(band.share).toBeCloseTo(
            share(({ verdict }) => verdict.startsWith(band.name)),
            12,
          );
        // Rows 81 and up are dice 91–00 under Law, and 71–00 under Chaos.
        const harm = share(({ question }) => question?.label === 'Fumble table') * (manipulation === 'law' ? 0.1 : 0.3);
        expect([percent(harm - 1e-12), percent(harm + 1e-12)]).toContain(view.harm);
      },
    ),
    { ...SEEDED, numRuns: 10 },
  ));

test('lasting harm from two spells is the odds of at least one', () =>
  // 8% each: 92% reach the table, and 30% of those last.
  expect(look(tim({ runes: { chaos: 40 } }), 'circle-of-fire?with=chaos&2.spell=circle-of-fire').harm).toBe('48%'));

test.each([
  [0.8467, '85%'],
  [0.0324, '3.2%'],
  [0.9954, '99.5%'],
  [0.0001, 'under 0.1%'],
  [1, '100%'],
  [0, '0%'],
])('odds of %f read as %s', (odds, text) => expect(percent(odds)).toBe(text));

import { describe, expect, test } from 'vitest';
import { HOUSE_SPELLS } from '../../../src/traditions/law-and-chaos/state.ts';
import { pools } from '../../play.ts';
import { cast, tim } from './tim.ts';

const scale = (unit, more) => ({ kind: 'scale', name: 'Damage', unit, least: 2, first: 2, per: 5, gain: 1, ...more });

function knowing(dial, more) {
  const spell = {
    id: 'zap',
    name: 'Zap',
    summary: '',
    difficulty: 0,
    runes: ['fire'],
    reach: 'ranged',
    lasts: 'instant',
    dials: [dial],
  };
  return HOUSE_SPELLS.set(tim({ hitPoints: 13 }), [{ ...spell, ...more }]);
}

test.each([
  [scale('#d6+2'), 'Damage 2d6+2', 'Damage: 9.'],
  [scale('#D6 + ２ fire'), 'Damage 2d6+2', 'Damage: 9 fire.'],
  [scale('#ｄ６＋２'), 'Damage 2d6+2', 'Damage: 9.'],
  [scale('#d6−1'), 'Damage 2d6−1', 'Damage: 6.'],
  [scale('2d6+#'), 'Damage 2d6+2', 'Damage: 9.'],
  [scale('#d6+1d4'), 'Damage 2d6', 'Damage: 7+1d4.'],
  [{ kind: 'tiers', name: 'Damage', tiers: [{ points: 1, gives: '2d6+3' }] }, 'Damage 2d6+3', 'Damage: 10.'],
])('a house spell’s dice, rolling 7: $unit', (dial, label, told) => {
  expect(cast(knowing(dial), 'zap', 50).offers[0].label).toBe(label);
  expect(cast(knowing(dial), 'zap', 50, label, 7).told).toContain(told);
});

// A Law fumble of 50 is the rebound.
describe('on the rebound', () => {
  const hp = (sorcerer, spell, ...values) => pools(cast(sorcerer, spell, 100, 50, 'other', ...values).sorcerer).hp;

  test.each(['instant', 'temporal'])('the dice of a house spell that is %s wound the caster', (lasts) =>
    expect(hp(knowing(scale('#d6+2', { wounds: true }), { lasts }), 'zap', 7, 0)).toBe(4),
  );

  test('the player is asked, if the spell does not say', () =>
    expect([hp(knowing(scale('#d6+2')), 'zap', 'yes', 7, 1), hp(knowing(scale('#d6+2')), 'zap', 'no')]).toEqual([
      5, 13,
    ]));

  test('Create Fire burns its caster', () => expect(hp(tim({ hitPoints: 13 }), 'create-fire', 4, 0, 10)).toBe(9));
});

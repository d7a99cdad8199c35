import { ifGurps } from '../../../games/gurps/body/body.ts';
import type { Sorcerer } from '../../../sorcerer/model/sorcerer.ts';
import type { RuneOffer } from '../../../sorcerer/sheet/starting.ts';
import { MEANINGS } from '../meanings.ts';
import { runeLevel } from './levels.ts';
import { runesOf } from './runes.ts';

export const runeOffers = (sorcerer: Sorcerer | null): RuneOffer[] =>
  runesOf(sorcerer).map((rune) => ({
    ...rune,
    group: rune.word === 'verb' ? 'What it does' : 'What it acts on',
    means: MEANINGS[rune.id],
    skill: sorcerer && ifGurps(sorcerer) ? runeLevel(sorcerer, rune) : 0,
  }));

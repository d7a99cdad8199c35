import type { Params } from '../../../engine/params.ts';
import type { Stepper } from '../../../engine/stepper.ts';
import type { Sorcerer } from '../../../sorcerer/model/sorcerer.ts';
import type { Inscription } from '../state.ts';
import { inscriptionDials, runesIn } from './inscription.ts';
import { runeLevel } from './levels.ts';
import { type Rune, runesOf } from './runes.ts';

export interface PhraseView {
  inscription: Inscription;
  phrase: Rune[];
  palette: (Rune & { level?: number })[];
  dials: Stepper[];
}

export function phraseView(sorcerer: Sorcerer | null, inscription: Inscription, params: Params): PhraseView {
  return {
    inscription,
    phrase: runesIn(sorcerer, inscription),
    palette: runesOf(sorcerer).map((rune) => ({ ...rune, level: sorcerer ? runeLevel(sorcerer, rune) : undefined })),
    dials: inscriptionDials(inscription, params.lasts === 'hour'),
  };
}

/** A phrase with no verb or no noun is only pointed out. */
export function grammarNotes(phrase: Rune[]): string[] {
  const missing = (['verb', 'noun'] as const).filter((word) => !phrase.some((rune) => rune.word === word));
  return phrase.length > 1 ? missing.map((word) => `The phrase has no ${word}.`) : [];
}

import type { VNode } from 'preact';
import { SpellPicker } from '../../../ui/controls/runes/SpellPicker.tsx';
import { useView } from '../../../ui/core/answers.ts';
import { intent } from '../../../ui/core/modules.ts';
import { RULES } from './modules.ts';

export const MOST_SKILL = 9999;

export function Learn(): VNode {
  return (
    <SpellPicker
      long
      label="Your skill in each, %"
      most={MOST_SKILL}
      none="No spell matches. Write your own in the spell book."
      useOffers={(given) => useView(RULES, 'spellOffers', given)}
      learn={(given) => intent(RULES, 'learnSpells', given)}
    />
  );
}

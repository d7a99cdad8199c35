import type { VNode } from 'preact';
import { RuneLore } from '../../../games/gurps/screens/RuneLore.tsx';
import { Check } from '../../../ui/controls/fields/Choice.tsx';
import { RunePicker } from '../../../ui/controls/runes/RunePicker.tsx';
import { useView } from '../../../ui/core/answers.ts';
import { intent } from '../../../ui/core/modules.ts';
import { RULES } from './modules.ts';
import { setTraits } from './Runesmith.tsx';

export function Start(): VNode | null {
  const runes = useView(RULES, 'runeOffers', null);
  const view = useView(RULES, 'skills', null);
  if (!runes || !view) return null;
  return (
    <>
      <p class="hint">
        There are no spells to learn: a Rune Master joins runes on a scroll, and Rune Lore sets it off.
      </p>
      <RuneLore />
      <Check
        label="Rune Master (10 points): can inscribe"
        checked={view.skills.runeMaster}
        onChange={(runeMaster) => setTraits({ runeMaster })}
      />
      <RunePicker
        runes={runes}
        by="level"
        save={(rune, value) => intent(RULES, 'setRune', { rune, rating: value ? { by: 'level', value } : null })}
      />
    </>
  );
}

import type { VNode } from 'preact';
import { RunePicker } from '../../../ui/controls/runes/RunePicker.tsx';
import { SpellPicker } from '../../../ui/controls/runes/SpellPicker.tsx';
import { KnownSpells } from '../../../ui/controls/sheet/KnownSpells.tsx';
import { useView } from '../../../ui/core/answers.ts';
import { intent } from '../../../ui/core/modules.ts';
import { RULES } from './modules.ts';

export function Start(): VNode | null {
  const runes = useView(RULES, 'runeOffers', null);
  const view = useView(RULES, 'skills', null);
  if (!runes || !view) return null;
  return (
    <>
      <p class="hint">
        Tap the runes that you know. Every sentence needs an element, and you can cast with runes alone.
      </p>
      <RunePicker runes={runes} by="percent" save={(rune, skill) => intent(RULES, 'setRune', { rune, skill })} />
      <KnownSpells names={view.skills.spells.map(({ name }) => name)}>
        <SpellPicker
          label="Your skill in each Spell, %"
          most={9999}
          none="A Spell needs all of its runes. Try Fire, Wall and Duration, or Magic and Harmony."
          useOffers={(given) => useView(RULES, 'spellOffers', given)}
          learn={(given) => intent(RULES, 'learnSpells', given)}
        />
      </KnownSpells>
    </>
  );
}

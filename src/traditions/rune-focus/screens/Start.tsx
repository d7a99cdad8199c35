import type { VNode } from 'preact';
import { GURPS_RULES } from '../../../games/gurps/screens/modules.ts';
import { RuneLore } from '../../../games/gurps/screens/RuneLore.tsx';
import { MageryField } from '../../../games/gurps/screens/SpellDials.tsx';
import { SpellPicker } from '../../../ui/controls/runes/SpellPicker.tsx';
import { KnownSpells } from '../../../ui/controls/sheet/KnownSpells.tsx';
import { useView } from '../../../ui/core/answers.ts';
import { intent } from '../../../ui/core/modules.ts';
import { RULES } from './modules.ts';

export function Start(): VNode | null {
  const view = useView(GURPS_RULES, 'sheet', null);
  if (!view) return null;
  return (
    <>
      <p class="hint">
        Rune Lore covers every rune. The spells are ordinary ones: pick from a few here, and add the rest from your book
        by editing the sheet.
      </p>
      <div class="fields two">
        <RuneLore />
        <MageryField value={view.body.magery} />
      </div>
      <KnownSpells names={view.body.spells.map(({ name }) => name)}>
        <SpellPicker
          label="Your level in each"
          most={99}
          none="You know all of these. Add others by editing the sheet."
          useOffers={(given) => useView(RULES, 'spellOffers', given)}
          learn={(given) => intent(RULES, 'learnSpells', given)}
        />
      </KnownSpells>
    </>
  );
}

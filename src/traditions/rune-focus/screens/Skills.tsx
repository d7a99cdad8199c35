import type { VNode } from 'preact';
import { GURPS_RULES } from '../../../games/gurps/screens/modules.ts';
import { RuneLore } from '../../../games/gurps/screens/RatingField.tsx';
import { MageryField } from '../../../games/gurps/screens/SpellDials.tsx';
import { FormNumber } from '../../../ui/controls/fields/Fields.tsx';
import { NamedList } from '../../../ui/controls/fields/NamedList.tsx';
import { Link } from '../../../ui/controls/layout/Buttons.tsx';
import { KnownSpells, SpellPicker } from '../../../ui/controls/runes/SpellPicker.tsx';
import { intent, useView } from '../../../ui/core/modules.ts';
import { RULES } from './modules.ts';

export function Skills(): VNode | null {
  const view = useView(RULES, 'skills', null);
  if (!view) return null;
  if (!view.used)
    return (
      <Link kind="quiet" label="Rune Lore covers every rune. To learn them one by one, see Rulings." href="#/rulings" />
    );
  return (
    <NamedList
      what="a rune maneuver"
      items={view.runes}
      blank={{ id: '', name: '', level: 10 }}
      note={({ level }) => `level ${level}, a Hard maneuver of Rune Lore ${view.lore}`}
      save={(edit) => intent(RULES, 'saveManeuver', edit)}
      fields={({ field }) => <FormNumber label="Level" most={99} {...field('level')} />}
    />
  );
}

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

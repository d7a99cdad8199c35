import type { VNode } from 'preact';
import { Stepper } from '../../../ui/controls/draft/Stepper.tsx';
import { LinkChoice, LinkText } from '../../../ui/controls/fields/LinkFields.tsx';
import { Button, Quiet } from '../../../ui/controls/layout/Buttons.tsx';
import { Panel } from '../../../ui/controls/layout/Panel.tsx';
import { Palette } from '../../../ui/controls/runes/Palette.tsx';
import { Phrase } from '../../../ui/controls/runes/Phrase.tsx';
import { edit } from '../../../ui/core/route.ts';
import type { Patch } from '../../../worker/types.ts';
import type { PhraseView } from '../definition.ts';

export const KINDS = { dice: 'Dice', healing: 'Healing', 'over-time': 'Over time', other: 'GM’s price' };
export const NEEDS = { lore: 'Needs Rune Lore', nothing: 'Works for anyone' };
const LASTS = { instant: 'Instant', minute: '1 minute', hour: 'Up to 1 h' };

const withRunes = (ids: string[]): Patch => ({ runes: ids.join() || null });

export function DrawnPhrase({ view }: { view: PhraseView }): VNode {
  return (
    <Phrase runes={view.phrase} onRemove={(n) => edit(withRunes(view.phrase.map(({ id }) => id).toSpliced(n, 1)))} />
  );
}

/** The sorcerer's own runes are to hand, and the rest a tap away. */
export function PhraseEditor({ view: { phrase, palette, dials, inscription } }: { view: PhraseView }): VNode {
  const ids = phrase.map(({ id }) => id);
  const all = palette.map((rune) => ({
    ...rune,
    skill: rune.level,
    picked: ids.includes(rune.id),
    tap: withRunes(ids.includes(rune.id) ? ids.filter((id) => id !== rune.id) : [...ids, rune.id]),
  }));
  const known = all.filter(({ level }) => level !== undefined);
  const [effect, minutes] = dials;
  return (
    <>
      {known.length > 0 && <Palette runes={known} />}
      {!known.length && <Button kind="second" label="Pick runes" opens="runes" />}
      {effect && <Stepper dial={effect} />}
      <LinkChoice name="Duration" param="lasts" options={LASTS} />
      {minutes && <Stepper dial={minutes} />}
      <LinkChoice name="Kind of effect" param="kind" options={KINDS} value={inscription.kind} />
      <LinkText label="What it does, in your words" param="says" most={200} />
      <Panel id="runes" title="Runes">
        {(['verb', 'noun'] as const).map((word) => (
          <section key={word}>
            <h3 class="label">{word}s</h3>
            <Palette runes={all.filter((rune) => rune.word === word)} />
          </section>
        ))}
      </Panel>
    </>
  );
}

export function OtherRunes({ view: { palette } }: { view: PhraseView }): VNode | null {
  const some = palette.some(({ level }) => level !== undefined);
  return some ? <Quiet label="Other runes" opens="runes" /> : null;
}

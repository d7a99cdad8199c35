import type { VNode } from 'preact';
import { Quiet } from '../../../ui/controls/layout/Quiet.tsx';
import { RunePicker } from '../../../ui/controls/runes/RunePicker.tsx';
import { KnownSpells } from '../../../ui/controls/sheet/KnownSpells.tsx';
import { useView } from '../../../ui/core/answers.ts';
import { act } from '../../../ui/core/commands.ts';
import { intent } from '../../../ui/core/modules.ts';
import { go } from '../../../ui/core/route.ts';
import { Learn } from './Learn.tsx';
import { DOWNTIME, RULES } from './modules.ts';

const toCareer = (): void => go(`#/downtime/${RULES}/career`);

export function Start(): VNode | null {
  const runes = useView(RULES, 'runeOffers', null);
  const standing = useView(DOWNTIME, 'rank', null);
  if (!runes || !standing) return null;
  // The career is open only to those whom a master has accepted.
  const serve = (): unknown =>
    standing.rank === 'student'
      ? act(intent(DOWNTIME, 'beginCareer', null), { quiet: true, after: toCareer })
      : toCareer();
  return (
    <>
      <p class="hint">Tap the runes that you know, and then pick spells. Most need one rune from each group.</p>
      <Quiet label="Or take an apprentice’s career" onClick={serve} />
      <RunePicker runes={runes} by="percent" save={(rune, skill) => intent(RULES, 'setRune', { rune, skill })} />
      <KnownSpells names={standing.spells.map(({ name }) => name)}>
        <Learn />
      </KnownSpells>
    </>
  );
}

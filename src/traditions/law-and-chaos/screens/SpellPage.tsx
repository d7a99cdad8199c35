import type { VNode } from 'preact';
import { Link } from '../../../ui/controls/layout/Buttons.tsx';
import { DeadEnd, Facts, Page } from '../../../ui/controls/layout/Page.tsx';
import { Seal } from '../../../ui/controls/runes/Seal.tsx';
import { useView } from '../../../ui/core/modules.ts';
import { playing } from '../../../ui/core/worker.ts';
import { RULES } from './modules.ts';

export function SpellPage({ id }: { id: string }): VNode | null {
  const page = useView(RULES, 'spellPage', { id });
  if (page === undefined) return null;
  if (page === null)
    return (
      <DeadEnd
        title="No such spell"
        text="This link names a spell that is not in this sorcerer’s book."
        way="Open the spell book"
        link="#/spells"
      />
    );
  const { spell, runes, facts, origin } = page;
  const foot = playing.value?.traditions.includes(RULES) ? (
    <div class="actions">
      <Link kind="second" label="Edit" href={`#/spells/${encodeURIComponent(id)}/edit`} />
      <Link kind="main" label="Cast it" href={`#/cast/${encodeURIComponent(id)}`} />
    </div>
  ) : (
    <Link kind="second" label="To cast it, play a sorcerer of this tradition" href="#/shelf" />
  );
  return (
    <Page title={spell.name} foot={foot}>
      <div class="draft">
        <Seal runes={runes} size="medium" />
        <div>{spell.summary}</div>
      </div>
      <Facts facts={facts} />
      {origin !== 'book' && <p class="hint">{origin === 'house' ? 'A house spell.' : 'Changed from the book’s.'}</p>}
    </Page>
  );
}

import type { VNode } from 'preact';
import { Facts } from '../../../ui/controls/layout/Facts.tsx';
import { DeadEnd, Page } from '../../../ui/controls/layout/Page.tsx';
import { Seal } from '../../../ui/controls/runes/Seal.tsx';
import { useView } from '../../../ui/core/answers.ts';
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
      <a class="button second" href={`#/spells/${encodeURIComponent(id)}/edit`}>
        Edit
      </a>
      <a class="button main" href={`#/cast/${encodeURIComponent(id)}`}>
        Cast it
      </a>
    </div>
  ) : (
    <a class="button second" href="#/shelf">
      To cast it, play a sorcerer of this tradition
    </a>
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

import type { VNode } from 'preact';
import type { Described } from '../../../worker/types.ts';
import { RowText } from '../../controls/layout/RowText.tsx';
import { Phrase } from '../../controls/runes/Phrase.tsx';

export function GoodsRow({ goods: { title, runes, says, notes }, link }: { goods: Described; link: string }): VNode {
  return (
    <li>
      <a class="row" href={link}>
        <RowText name={title} note={[says, notes.join(' · ')].filter(Boolean).join(' ')} runes={runes} />
      </a>
    </li>
  );
}

export function GoodsCard({ goods: { runes, says, notes } }: { goods: Described }): VNode {
  return (
    <>
      {runes.length > 0 && <Phrase runes={runes} />}
      {says && <p>{says}</p>}
      <ul>
        {notes.map((note, n) => (
          <li key={n}>{note}</li>
        ))}
      </ul>
    </>
  );
}

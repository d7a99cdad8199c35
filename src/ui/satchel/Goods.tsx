import type { VNode } from 'preact';
import type { Described } from '../../worker/types.ts';
import { Glyphs } from '../controls/Glyphs.tsx';
import { Phrase } from '../controls/Phrase.tsx';

export function GoodsRow({ goods: { title, runes, notes }, link }: { goods: Described; link: string }): VNode {
  return (
    <li>
      <a class="row" href={link}>
        <span class="words">
          <b>{title}</b> <small>{notes.join(' · ')}</small>
        </span>
        <Glyphs runes={runes} />
      </a>
    </li>
  );
}

export function GoodsCard({ goods: { runes, notes } }: { goods: Described }): VNode {
  return (
    <>
      {runes.length > 0 && <Phrase runes={runes} />}
      <ul>
        {notes.map((note, n) => (
          <li key={n}>{note}</li>
        ))}
      </ul>
    </>
  );
}

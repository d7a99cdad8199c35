import type { VNode } from 'preact';
import { Search } from '../../../ui/controls/fields/Search.tsx';
import { Link } from '../../../ui/controls/layout/Buttons.tsx';
import { More, useLimit } from '../../../ui/controls/layout/LongList.tsx';
import { Page } from '../../../ui/controls/layout/Page.tsx';
import { RowText } from '../../../ui/controls/layout/RowText.tsx';
import { useView } from '../../../ui/core/modules.ts';
import { edit, route } from '../../../ui/core/route.ts';
import { playing } from '../../../ui/core/worker.ts';
import { RULES } from './modules.ts';
import { SpellEditor } from './SpellEditor.tsx';
import { SpellPage } from './SpellPage.tsx';

function Contents(): VNode {
  const { q: wanted = '', rune = '' } = route.value.params;
  const [limit, showMore] = useLimit(`${wanted}/${rune}`);
  const book = useView(RULES, 'spellBook', { wanted, rune: rune || undefined, limit });
  const runes = useView(RULES, 'skills', null)?.runes ?? [];
  return (
    <Page
      title="Spell book"
      foot={<Search label="Search spells or runes" value={wanted} onChange={(q) => edit({ q: q || null })} />}
    >
      <div class="pair">
        <select
          aria-label="Rune"
          value={rune}
          onChange={({ currentTarget }) => edit({ rune: currentTarget.value || null })}
        >
          <option value="">Every rune</option>
          {runes.map(
            ({ id, name }) =>
              id !== 'law' && (
                <option key={id} value={id}>
                  {name}
                </option>
              ),
          )}
        </select>
        {playing.value?.traditions.includes(RULES) && <Link kind="quiet" label="Write a spell" href="#/spells/new" />}
      </div>
      {book?.groups.map(({ heading, rows }) => (
        <section key={heading}>
          <h2 class="label">{heading}</h2>
          <ul class="stack">
            {rows.map(({ id, name, difficulty, summary, runes }) => (
              <li key={id} class="one-of-many">
                <a class="row" href={`#/spells/${encodeURIComponent(id)}`}>
                  <RowText name={`${name} (${difficulty})`} note={summary} runes={runes} />
                </a>
              </li>
            ))}
          </ul>
        </section>
      ))}
      <div aria-live="polite">{book?.groups.length === 0 && <p>No spell matches. Try another word or rune.</p>}</div>
      <More key={`${wanted}/${rune}`} count={book?.more ?? 0} onClick={showMore} />
    </Page>
  );
}

export function SpellBook(): VNode {
  const [, id, mode] = route.value.path;
  if (id === 'new' || (id && mode === 'edit')) return <SpellEditor id={id} />;
  return id ? <SpellPage id={id} /> : <Contents />;
}

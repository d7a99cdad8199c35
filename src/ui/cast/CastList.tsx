import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { CastRow, Running, Term } from '../../worker/types.ts';
import { More, useLimit } from '../controls/LongList.tsx';
import { Page } from '../controls/Page.tsx';
import { Places } from '../controls/Places.tsx';
import { Quiet } from '../controls/Quiet.tsx';
import { RowText } from '../controls/RowText.tsx';
import { Search } from '../controls/Search.tsx';
import { signed } from '../controls/signed.ts';
import { useAnswer } from '../core/answers.ts';
import { act } from '../core/commands.ts';
import { lazy } from '../core/lazy.tsx';
import { COMMON, intent } from '../core/modules.ts';
import { edit, openPanel, route } from '../core/route.ts';
import { api } from '../core/worker.ts';
import { firstList } from './launch.ts';

const EffectPanel = lazy(async () => (await import('./EffectPanel.tsx')).EffectPanel);

function Ending({ name, children, onEnd }: { name: string; children: VNode; onEnd: () => void }): VNode {
  return (
    <li class="pair running">
      {children}
      <Quiet label="End" name={`End ${name}`} onClick={onEnd} />
    </li>
  );
}

function Effect({ effect }: { effect: Running }): VNode {
  const { id, kind, name, count, detail, left } = effect;
  return (
    <Ending name={name} onEnd={() => act(intent(COMMON, 'end', { id }))}>
      <button type="button" class="quiet" onClick={() => openPanel(`effect:${id}`)}>
        <span class={kind === 'spell' ? 'good' : 'bad'}>{count > 1 ? `${name} × ${count}` : name}</span>{' '}
        <small>{[left, detail].filter(Boolean).join(' · ')}</small>
      </button>
    </Ending>
  );
}

function Modifier({ label, value }: Term): VNode {
  return (
    <Ending name={label} onEnd={() => act(intent(COMMON, 'keepModifier', { label, value: 0 }))}>
      <span>
        {label} {signed(value)} <small>on all your success rolls</small>
      </span>
    </Ending>
  );
}

function Row({ row }: { row: CastRow }): VNode {
  return (
    <li class="one-of-many">
      <a class={`row ${row.group}`} href={row.link}>
        <RowText name={row.name} note={row.note} figure={row.figure} runes={row.runes} />
      </a>
    </li>
  );
}

export function CastList(): VNode | null {
  const { params, panel } = route.value;
  const wanted = params.q ?? '';
  const [limit, showMore] = useLimit(wanted);
  const list = useAnswer(`${limit}/${wanted}`, () => api.castList(wanted, limit), firstList);
  // Rows go by their place, as changing one's text is much quicker than making another.
  const groups = useMemo(
    () =>
      list?.groups.map(({ heading, rows }, n) => (
        <section key={n}>
          <h2 class="label">{heading}</h2>
          <ul class="stack">
            {rows.map((row, place) => (
              <Row key={place} row={row} />
            ))}
          </ul>
        </section>
      )),
    [list],
  );
  if (!list) return null;
  const opened = list.running.find(({ id }) => panel === `effect:${id}`);
  const search = <Search label="Search spells or runes" value={wanted} onChange={(q) => edit({ q: q || null })} />;
  return (
    <Page title="What can I cast?" hidden foot={search}>
      {list.running.length + list.modifiers.length > 0 && (
        <ul>
          {list.running.map((effect) => (
            <Effect key={effect.id} effect={effect} />
          ))}
          {list.modifiers.map((modifier) => (
            <Modifier key={modifier.label} {...modifier} />
          ))}
        </ul>
      )}
      {!wanted && list.groups.every(({ rows }) => rows.every(({ group }) => group === 'beyond')) && (
        <>
          <p>Nothing is ready to cast yet.</p>
          <Places />
          <a class="button quiet" href="#/sorcerer">
            Edit your runes and spells
          </a>
        </>
      )}
      {groups}
      <div aria-live="polite">{wanted && !list.groups.length && <p>Nothing matches. Try a rune, such as Fire.</p>}</div>
      <More key={wanted} count={list.more} onClick={showMore} />
      {!wanted && !list.more && list.groups.some(({ rows }) => rows.some(({ group }) => group !== 'beyond')) && (
        <Places />
      )}
      {opened && <EffectPanel effect={opened} />}
    </Page>
  );
}

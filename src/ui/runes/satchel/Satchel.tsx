import type { VNode } from 'preact';
import { More, useLimit } from '../../controls/LongList.tsx';
import { DeadEnd, Page } from '../../controls/Page.tsx';
import { Panel } from '../../controls/Panel.tsx';
import { Quiet } from '../../controls/Quiet.tsx';
import { useView } from '../../core/answers.ts';
import { begin, intent } from '../../core/commands.ts';
import { openPanel, route } from '../../core/route.ts';
import { playing } from '../../core/worker.ts';
import { GoodsRow } from './Goods.tsx';
import { Thing } from './Thing.tsx';
import { ThingForm } from './ThingForm.tsx';

function Contents(): VNode | null {
  const [limit, showMore] = useLimit('');
  const view = useView('satchel', 'contents', { limit });
  if (!view) return null;
  const foot = (
    <div class="actions">
      <button type="button" class="second" onClick={() => openPanel('found')}>
        I found something
      </button>
      <a class="button main" href="#/take">
        Scan or paste
      </a>
    </div>
  );
  return (
    <Page title="Satchel" foot={foot}>
      {!view.things.length && (
        <p>It is empty. Make something on the Runes tab, or take what another player hands over.</p>
      )}
      <ul class="stack">
        {view.things.map((goods) => (
          <GoodsRow key={goods.thing.id} goods={goods} link={`#/satchel/${goods.thing.id}`} />
        ))}
      </ul>
      {view.given.length > 0 && <h2 class="label">Given</h2>}
      <ul class="stack">
        {view.given.map((goods) => (
          <GoodsRow
            key={goods.id}
            goods={{ ...goods, notes: [goods.when, ...goods.notes.slice(0, 1)] }}
            link={`#/given/${encodeURIComponent(goods.id)}`}
          />
        ))}
      </ul>
      <More count={view.more} onClick={showMore} />
      <Panel id="found" title="What is it?" cancels>
        <a class="button" href="#/activate">
          A scroll or item with inscribed runes
        </a>
        <button type="button" onClick={() => openPanel('enchanted')}>
          An enchanted item
        </button>
        <Quiet label="I don’t know: roll Rune Lore" onClick={() => begin(intent('satchel', 'readRunes', {}))} />
      </Panel>
      <Panel id="enchanted" title="An enchanted item" cancels>
        <ThingForm />
      </Panel>
    </Page>
  );
}

export function Satchel(): VNode {
  const [, id] = route.value.path;
  if (playing.value?.game === 'gurps') return id ? <Thing id={Number(id)} /> : <Contents />;
  return (
    <DeadEnd
      title="Satchel"
      text="Only a GURPS sorcerer carries scrolls and runed items."
      way="Pick a sorcerer"
      link="#/shelf"
    />
  );
}

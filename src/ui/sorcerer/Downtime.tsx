import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ProjectView } from '../../worker/types.ts';
import { Check } from '../controls/Choice.tsx';
import { Page } from '../controls/Page.tsx';
import { Quiet } from '../controls/Quiet.tsx';
import { NoSorcerer } from '../controls/StandIns.tsx';
import { useView } from '../core/answers.ts';
import { act, begin, intent, notice } from '../core/commands.ts';
import { route } from '../core/route.ts';
import { shield } from '../core/shield.ts';
import { playing } from '../core/worker.ts';
import type { DowntimeChapter } from '../flow/PlanPage.tsx';
import { NoPursuit } from '../flow/PlanPage.tsx';
import { TRADITIONS } from '../traditions.ts';

function Project({ project: { id, of, name, needs, banked, progress, sittings } }: { project: ProjectView }): VNode {
  const [allowed, setAllowed] = useState(false);
  const work = (minutes: number): void => {
    const sitting = intent(of as DowntimeChapter, 'work', { id, minutes, allowed });
    shield();
    if (banked + minutes < needs) act(sitting);
    else begin(sitting);
  };
  return (
    <section class="card stack">
      <div class="heading">
        <h2 class="words">
          {name} <small>{progress}</small>
        </h2>
        <Quiet label="Give up" onClick={() => act(intent('downtime', 'giveUp', { id }))} />
      </div>
      <progress aria-label={`${name} so far`} max={needs} value={banked} />
      <div class="nudges">
        {sittings.map(({ label, minutes }) => (
          <button type="button" key={label} onClick={() => work(minutes)}>
            {label}
          </button>
        ))}
      </div>
      {(allowed || notice.value?.refused) && <Check label="GM allows it" checked={allowed} onChange={setAllowed} />}
    </section>
  );
}

function Overview(): VNode | null {
  const view = useView('downtime', 'overview', null);
  if (!view) return null;
  const { game, traditions = [] } = playing.value ?? {};
  return (
    <Page title="Downtime">
      {view.projects.map((project) => (
        <Project key={project.id} project={project} />
      ))}
      {game === 'd100' && (
        <>
          <button
            type="button"
            class="second"
            disabled={!view.ticks.length}
            onClick={() => begin(intent('downtime', 'endAdventure', null))}
          >
            End the adventure
          </button>
          <p class="hint">
            {view.ticks.join(' · ') || 'Nothing is ticked. A spell that works earns an experience roll here.'}
          </p>
        </>
      )}
      {traditions.map((id) => (
        <section key={id}>
          <h2 class="label">{TRADITIONS[id].name}</h2>
          <div class="fields two">
            {Object.entries(TRADITIONS[id].pursuits).map(([name, label]) => (
              <a key={name} class="button" href={`#/downtime/${id}/${name}`}>
                {label}
              </a>
            ))}
          </div>
        </section>
      ))}
    </Page>
  );
}

export function Downtime(): VNode {
  const [, id, name] = route.value.path;
  if (!playing.value) return <NoSorcerer title="Downtime" />;
  const tradition = playing.value.traditions.find((each) => each === id);
  if (!id) return <Overview />;
  if (!tradition || !name || !Object.hasOwn(TRADITIONS[tradition].pursuits, name)) return <NoPursuit />;
  const { Pursuit } = TRADITIONS[tradition];
  return <Pursuit name={name} />;
}

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ProjectView } from '../../worker/types.ts';
import { Check } from '../controls/fields/Choice.tsx';
import { Button, Link, Quiet } from '../controls/layout/Buttons.tsx';
import { Page } from '../controls/layout/Page.tsx';
import { NoSorcerer } from '../controls/layout/StandIns.tsx';
import { act, notice, startAction } from '../core/commands.ts';
import { downtimeOf, intent, PROJECTS, useView } from '../core/modules.ts';
import { route } from '../core/route.ts';
import { useGame, usePractised } from '../core/screens.ts';
import { shield } from '../core/shield.ts';
import { playing } from '../core/worker.ts';
import { NoPursuit } from '../flow/PlanPage.tsx';

function Project({ project }: { project: ProjectView }): VNode {
  const { id, tradition, name, needs, banked, progress, sittings, waits } = project;
  const [allowed, setAllowed] = useState(false);
  const work = (minutes: number): void => {
    const sitting = intent(downtimeOf(tradition), 'work', { id, minutes, allowed });
    shield();
    if (banked + minutes < needs) act(sitting);
    else startAction(sitting);
  };
  return (
    <section class="card stack">
      <div class="heading">
        <h2 class="words">
          {name} <small>{progress}</small>
        </h2>
        <Quiet label="Give up" onClick={() => act(intent(PROJECTS, 'giveUp', { id }))} />
      </div>
      <progress aria-label={`${name} so far`} max={needs} value={banked} />
      {waits && <p class="hint">{waits}</p>}
      <div class="nudges">
        {sittings.map(({ label, minutes }) => (
          <Button key={label} label={label} onClick={() => work(minutes)} />
        ))}
      </div>
      {(allowed || notice.value?.refused) && <Check label="GM allows it" value={allowed} onChange={setAllowed} />}
    </section>
  );
}

function Overview(): VNode | null {
  const projects = useView(PROJECTS, 'projects', null);
  const [traditions, OfGame] = [usePractised(), useGame()?.Downtime];
  if (!projects) return null;
  return (
    <Page title="Downtime">
      {projects.map((project) => (
        <Project key={project.id} project={project} />
      ))}
      {OfGame && <OfGame />}
      {traditions.map(({ id, name, pursuits }) => (
        <section key={id}>
          <h2 class="label">{name}</h2>
          <div class="fields two">
            {Object.entries(pursuits).map(([pursuit, label]) => (
              <Link key={pursuit} label={label} href={`#/downtime/${id}/${pursuit}`} />
            ))}
          </div>
        </section>
      ))}
    </Page>
  );
}

export function Downtime(): VNode {
  const [, id, name] = route.value.path;
  const tradition = usePractised().find((each) => each.id === id);
  if (!playing.value) return <NoSorcerer title="Downtime" />;

  if (!id) return <Overview />;
  if (!tradition || !name || !Object.hasOwn(tradition.pursuits, name)) return <NoPursuit />;
  return <tradition.Pursuit name={name} />;
}

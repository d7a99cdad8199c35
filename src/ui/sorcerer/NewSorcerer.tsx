import type { VNode } from 'preact';
import { Form } from '../controls/Fields.tsx';
import { LinkNumber, LinkText } from '../controls/LinkFields.tsx';
import { Page } from '../controls/Page.tsx';
import { Select } from '../controls/Select.tsx';
import { send } from '../core/commands.ts';
import { edit, go, route } from '../core/route.ts';
import { usePractised, useTraditions } from '../core/screens.ts';
import { shield } from '../core/shield.ts';
import { finishTyping } from '../core/typed-links.ts';
import { api, playing } from '../core/worker.ts';

function Characteristics(): VNode | null {
  const { params } = route.value;
  const all = useTraditions();
  const picked = all.find(({ id }) => id === params.rules) ?? all[0];
  if (!picked) return null;
  const {
    id: tradition,
    game: { required, optional },
  } = picked;
  const options = all.map(({ id, name, baseGames }) => ({ id, label: `${name} (${baseGames.at(-1)})` }));
  const stats = [...required, ...optional];
  const make = (): void => {
    const figures = Object.fromEntries(stats.map((stat) => [stat, Number(params[stat.toLowerCase()] ?? 0)]));
    shield();
    send(
      (command) => api.make(command, { name: params.name?.trim() || 'My sorcerer', tradition, figures }),
      () => {
        finishTyping();
        go(`#/new/skills${params.then ? `?${new URLSearchParams([['then', params.then]])}` : ''}`, 'replaceState');
      },
    );
  };
  return (
    <Page title="Make a sorcerer">
      <p class="hint">
        You can change everything later.{playing.value && ` ${playing.value.name} will rest on the shelf.`}
      </p>
      <Form onSubmit={make}>
        <LinkText label="Name" param="name" most={80} />
        <Select label="Rules" options={options} value={tradition} onPick={(rules) => edit({ rules })} />
        <div class="fields">
          {stats.map((stat) => (
            <LinkNumber key={stat} label={stat} param={stat.toLowerCase()} required={required.includes(stat)} />
          ))}
        </div>
        <button type="submit" class="main">
          Next: runes and spells
        </button>
      </Form>
    </Page>
  );
}

export function NewSorcerer(): VNode {
  const [tradition] = usePractised();
  if (route.value.path[1] !== 'skills' || !tradition) return <Characteristics />;
  const { Skills, game } = tradition;
  const GameSkills = game.Skills;
  const back = /^#\/(import|backup)\b.*/.exec(route.value.params.then ?? '')?.[0];
  const foot = (
    <a class="button main" href={back ?? '#/'}>
      {back ? 'Now take the house pack' : 'Ready to cast'}
    </a>
  );
  return (
    <Page title="Runes and spells" foot={foot}>
      {GameSkills && <GameSkills />}
      <Skills />
      <a class="button quiet" href="#/downtime">
        Or build them up in Downtime
      </a>
    </Page>
  );
}

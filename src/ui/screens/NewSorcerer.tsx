import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Outline } from '../../worker/types.ts';
import { Form, NumberField, TextField } from '../controls/Fields.tsx';
import { Page } from '../controls/Page.tsx';
import { send } from '../flow/commands.ts';
import { go, route } from '../shell/route.ts';
import { api, playing } from '../shell/rules.ts';
import { shield } from '../shell/shield.ts';
import { TRADITIONS } from '../traditions/index.ts';

const STATS = ['STR', 'CON', 'SIZ', 'INT', 'POW', 'DEX'] as const;

function Characteristics(): VNode {
  const [name, setName] = useState('');
  const [figures, setFigures] = useState<Record<string, number | null>>({});
  const make = (): void => {
    const stats = Object.fromEntries(STATS.map((stat) => [stat, figures[stat]])) as Outline['stats'];
    const outline: Outline = {
      name: name.trim() || 'My sorcerer',
      tradition: 'law-and-chaos',
      stats,
      enc: figures.ENC ?? 0,
    };
    shield();
    send(
      (order) => api.make(order, outline),
      () => go('#/new/skills', 'replaceState'),
    );
  };
  return (
    <Page title="Make a sorcerer">
      <Form onSubmit={make}>
        <TextField label="Name" live value={name} onChange={setName} />
        <div class="fields">
          {[...STATS, 'ENC'].map((stat) => (
            <NumberField
              key={stat}
              label={stat}
              live
              required={stat !== 'ENC'}
              value={figures[stat] ?? null}
              onChange={(value) => setFigures({ ...figures, [stat]: value })}
            />
          ))}
        </div>
        <p class="hint">
          You can change everything later.{playing.value && ` ${playing.value.name} will rest on the shelf.`}
        </p>
        <button type="submit" class="main">
          Next: runes and spells
        </button>
      </Form>
    </Page>
  );
}

export function NewSorcerer(): VNode {
  const [tradition] = playing.value?.traditions ?? [];
  if (route.value.path[1] !== 'skills' || !tradition) return <Characteristics />;
  const { Skills } = TRADITIONS[tradition];
  const foot = (
    <a class="button main" href="#/">
      Ready to cast
    </a>
  );
  return (
    <Page title="Runes and spells" foot={foot}>
      <Skills />
    </Page>
  );
}

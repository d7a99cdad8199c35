import type { VNode } from 'preact';
import type { Intent, RuneOffer } from '../../../worker/types.ts';
import { act } from '../../core/commands.ts';
import { close, openPanel } from '../../core/route.ts';
import { NumberField } from '../fields/Fields.tsx';
import { Button, Quiet } from '../layout/Buttons.tsx';
import { Panel } from '../layout/Panel.tsx';
import { Icon } from './Glyphs.tsx';

const SCALES = {
  percent: { unit: '%', most: 9999, stops: [10, 20, 25, 30, 40, 50, 60, 70, 75, 80, 90, 100] },
  level: { unit: '', most: 99, stops: [10, 11, 12, 13, 14, 15, 16, 17] },
};

interface Props {
  runes: RuneOffer[];
  by: keyof typeof SCALES;
  /** A skill of 0 takes the rune off the sheet. */
  save(rune: string, skill: number): Intent;
}

export function RunePicker({ runes, by, save }: Props): VNode {
  const { unit, most, stops } = SCALES[by];
  const set = (id: string, skill: number): Promise<void> => act(save(id, skill), { quiet: true, after: close });
  return (
    <>
      {[...new Set(runes.map(({ group }) => group))].map((heading) => (
        <fieldset key={heading} class="meanings">
          <legend class="label">{heading}</legend>
          {runes
            .filter(({ group }) => group === heading)
            .map(({ id, name, path, tint, means, skill }) => (
              <button
                type="button"
                key={id}
                class={skill ? 'known' : undefined}
                onClick={() => openPanel(`rune:${id}`)}
              >
                <Icon path={path} tint={tint} />
                {name} {skill ? <strong>{skill + unit}</strong> : null} <small>{means}</small>
              </button>
            ))}
        </fieldset>
      ))}
      {runes.map(({ id, name, means, skill }) => (
        <Panel key={id} id={`rune:${id}`} title={name}>
          <p class="hint">{means}</p>
          <fieldset class="pad across-4">
            <legend class="label">How well do you know it?</legend>
            {stops.map((stop) => (
              <Button key={stop} label={stop} onClick={() => set(id, stop)} />
            ))}
          </fieldset>
          <NumberField
            label={`Or type your ${unit ? 'skill, %' : 'level'}`}
            most={most}
            value={skill || null}
            save={(typed) => save(id, typed ?? 0)}
          />
          {skill ? <Quiet label="I don’t know it" onClick={() => set(id, 0)} /> : null}
        </Panel>
      ))}
    </>
  );
}

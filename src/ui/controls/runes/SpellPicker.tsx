import { type ComponentChildren, Fragment, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Intent, SpellOffers, SpellPicks } from '../../../worker/types.ts';
import { act } from '../../core/commands.ts';
import { useForm } from '../../core/kept.ts';
import { close } from '../../core/route.ts';
import { NumberField, TextField } from '../fields/Fields.tsx';
import { Search } from '../fields/Search.tsx';
import { Button } from '../layout/Buttons.tsx';
import { More, useLimit } from '../layout/LongList.tsx';
import { Panel } from '../layout/Panel.tsx';
import { RowText } from '../layout/RowText.tsx';

interface Props {
  label: string;
  most: number;
  none: string;
  long?: boolean;
  useOffers(given: { wanted: string; limit: number; skill: number | null }): SpellOffers | null | undefined;
  learn(given: { picks: SpellPicks; skill: number | null }): Intent;
}

export function SpellPicker({ label, most, none, long, useOffers, learn }: Props): VNode | null {
  const [wanted, setWanted] = useState('');
  const start = { picks: [] as SpellPicks, skill: null as number | null };
  const { draft, set, field, forget } = useForm('spell picks', start, label);
  const { picks, skill } = draft;
  const [limit, showMore] = useLimit(wanted);
  const offers = useOffers({ wanted, limit, skill });
  if (!offers) return null;
  const pick = (id: string, species?: string): void =>
    set({ picks: [...picks.filter((other) => other.id !== id), ...(species === undefined ? [] : [{ id, species }])] });

  return (
    <>
      <NumberField
        label={label}
        least={1}
        most={most}
        placeholder={`${offers.usual ?? 'From your runes'}`}
        {...field('skill')}
      />
      {long && <Search label="Search spells or runes" value={wanted} onChange={setWanted} />}
      {offers.spells.map(({ id, name, says, runes, chance, species }) => {
        const picked = picks.find((each) => each.id === id);
        return (
          <Fragment key={id}>
            <button
              type="button"
              class="row offer"
              aria-pressed={!!picked}
              onClick={() => pick(id, picked ? undefined : '')}
            >
              <RowText name={name} note={says} value={chance} runes={runes} />
            </button>
            {picked && species !== undefined && (
              <TextField
                label={`Species for ${name}`}
                placeholder={species}
                most={40}
                value={picked.species}
                onChange={(typed) => pick(id, typed)}
              />
            )}
          </Fragment>
        );
      })}
      {!offers.spells.length && <p>{none}</p>}
      <More key={wanted} count={offers.more ?? 0} onClick={showMore} />
      <Button
        kind="main"
        label={picks.length > 1 ? `Add these ${picks.length}` : 'Add it'}
        disabled={!picks.length}
        onClick={() => act(learn(draft), { saved: forget, after: close })}
      />
    </>
  );
}

export function KnownSpells({ names, children }: { names: string[]; children: ComponentChildren }): VNode {
  return (
    <>
      {names.length > 0 && <p>You know {names.join(', ')}.</p>}
      <Button kind="second pick-spells" label="Pick spells" opens="learn" />
      <Panel id="learn" title="Which spells?" cancels>
        {children}
      </Panel>
    </>
  );
}

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Check, Chips, Choice } from '../../../ui/controls/Choice.tsx';
import { Few } from '../../../ui/controls/Few.tsx';
import { Form, NumberField, TextField } from '../../../ui/controls/Fields.tsx';
import { Panel } from '../../../ui/controls/Panel.tsx';
import { Quiet } from '../../../ui/controls/Quiet.tsx';
import { useView } from '../../../ui/core/answers.ts';
import { act, intent } from '../../../ui/core/commands.ts';
import { close, openPanel } from '../../../ui/core/route.ts';
import type { HouseRune, SkillsView } from '../definition.ts';
import { Learn, MOST_SKILL } from './Learn.tsx';
import { SpeciesChips } from './SpeciesChips.tsx';

const KINDS = [
  { id: 'form', label: 'Form' },
  { id: 'empowering', label: 'Empowering' },
] as const;

function RuneForm({ rune }: { rune: HouseRune }): VNode {
  const [draft, setDraft] = useState(rune);
  return (
    <Form onSubmit={() => act(intent('law-and-chaos', 'saveRune', draft), { after: () => close() })}>
      <TextField label="Called" live most={40} value={draft.name} onChange={(name) => setDraft({ ...draft, name })} />
      <Choice name="Kind" options={KINDS} value={draft.kind} onPick={(kind) => setDraft({ ...draft, kind })} />
      <button type="submit" class="main" disabled={!draft.name.trim()}>
        Save
      </button>
      {rune.id && (
        <Quiet label="Remove it" onClick={() => close(() => act(intent('law-and-chaos', 'dropRune', rune)))} />
      )}
    </Form>
  );
}

function Runes({ runes }: Pick<SkillsView, 'runes'>): VNode {
  const own = runes.filter(({ house }) => house).map(({ id, name, kind }) => ({ id, name, kind }) as HouseRune);
  return (
    <>
      {(['manipulation', 'empowering', 'form'] as const).map((group) => (
        <fieldset key={group} class="fields">
          <legend class="label">{group} runes, %</legend>
          {runes.map(
            ({ id, name, kind, path, skill }) =>
              kind === group && (
                <NumberField
                  key={id}
                  label={name}
                  glyph={path}
                  most={MOST_SKILL}
                  value={skill || null}
                  onChange={(value) => act(intent('law-and-chaos', 'setRune', { rune: id, skill: value ?? 0 }))}
                />
              ),
          )}
        </fieldset>
      ))}
      <div class="links">
        {[...own, { id: '', name: '', kind: 'form' } as const].map((rune) => (
          <div key={rune.id}>
            <Quiet
              label={rune.id ? `Edit ${rune.name}` : 'Add a rune of your own'}
              onClick={() => openPanel(`rune:${rune.id}`)}
            />
            <Panel id={`rune:${rune.id}`} title={rune.name || 'A new rune'} cancels>
              <RuneForm rune={rune} />
            </Panel>
          </div>
        ))}
      </div>
    </>
  );
}

export function Skills(): VNode | null {
  const view = useView('law-and-chaos', 'skills', null);
  if (!view) return null;
  const { runes, spells, ceremony, ownRunes, tainted, species } = view;
  const set = (traits: Partial<Pick<SkillsView, 'ceremony' | 'ownRunes' | 'tainted'>>): Promise<void> =>
    act(intent('law-and-chaos', 'setTraits', traits));
  const forms = runes
    .filter(({ id, kind }) => kind === 'form' || id === 'chaos')
    .map(({ id, name, path }) => ({ id, label: name, path }));
  return (
    <>
      <Runes runes={runes} />
      <fieldset class="stack">
        <legend class="label">Spells, % (blank to forget one)</legend>
        <Few items={spells}>
          {({ learnt, name, ticked }) => (
            <div key={name} class="heading">
              <NumberField
                label={name}
                most={MOST_SKILL}
                value={learnt.skill}
                onChange={(skill) => act(intent('law-and-chaos', 'setSpell', { ...learnt, skill: skill ?? 0 }))}
              />
              <Check
                label="Ticked"
                checked={ticked}
                onChange={(on) => act(intent('law-and-chaos', 'setTick', { learnt, ticked: on }))}
              />
            </div>
          )}
        </Few>
        <button type="button" class="second" onClick={() => openPanel('learn')}>
          Add a known spell
        </button>
      </fieldset>
      <NumberField
        label="Ceremony, %"
        most={MOST_SKILL}
        value={ceremony || null}
        onChange={(value) => set({ ceremony: value ?? 0 })}
      />
      <button type="button" onClick={() => openPanel('species')}>
        Your species: {forms.flatMap(({ id, label }) => (ownRunes.includes(id) ? label : [])).join(' + ') || 'no runes'}
      </button>
      <Check label="Tainted by Chaos" checked={tainted} onChange={(on) => set({ tainted: on })} />
      <Panel id="learn" title="Which spell?" cancels>
        <Learn />
      </Panel>
      <Panel id="species" title="Your species">
        <SpeciesChips
          species={species}
          picked={(each) => `${each.runes}` === `${ownRunes}`}
          onPick={(each) => set({ ownRunes: each.runes })}
        />
        <Chips name="Its runes" options={forms} values={ownRunes} onChange={(picked) => set({ ownRunes: picked })} />
      </Panel>
    </>
  );
}

import type { VNode } from 'preact';
import { GmModifier } from '../../../ui/controls/draft/Modifier.tsx';
import { Table } from '../../../ui/controls/draft/Odds.tsx';
import { Stepper } from '../../../ui/controls/draft/Stepper.tsx';
import { LongField, NumberField, TextField } from '../../../ui/controls/fields/Fields.tsx';
import { LinkCheck, LinkChoice, LinkNumber } from '../../../ui/controls/fields/LinkFields.tsx';
import { useFirst } from '../../../ui/controls/layout/AfterPaint.tsx';
import { Button } from '../../../ui/controls/layout/Buttons.tsx';
import { Panel } from '../../../ui/controls/layout/Panel.tsx';
import { RowText } from '../../../ui/controls/layout/RowText.tsx';
import { Palette } from '../../../ui/controls/runes/Palette.tsx';
import { act } from '../../../ui/core/commands.ts';
import { useForm } from '../../../ui/core/kept.ts';
import { intent, useView } from '../../../ui/core/modules.ts';
import { close, edit, relink, route } from '../../../ui/core/route.ts';
import { AsProject } from '../../../ui/flow/AsProject.tsx';
import type { Intent } from '../../../worker/types.ts';
import type { SentenceView } from '../definition.ts';
import { RULES } from './modules.ts';

export const KINDS = ['element', 'shape', 'form', 'name', 'condition', 'power'] as const;

function Examples(): VNode | null {
  const view = useView(RULES, 'examples', null);
  const rows = useFirst(view?.rows, 13);
  if (!view) return null;
  return (
    <>
      {rows.map(({ name, runes, chance, link }) => (
        <button type="button" key={link} class="row slim" onClick={() => close(() => relink(link))}>
          <RowText name={name} note={runes.map((rune) => rune.name).join(' + ')} value={chance} runes={runes} />
        </button>
      ))}
      <Table head={['Element', 'Stands for']} rows={view.characteristics} />
    </>
  );
}

function Apart({ view }: { view: SentenceView }): VNode {
  return <LinkCheck label="Its Forms are different creatures" param="apart" value={view.apart} />;
}

function Save({ view }: { view: SentenceView }): VNode {
  const { params } = route.value;
  const start = { name: view.name ?? '', says: view.says, skill: null as number | null };
  // What is typed belongs to the draft beneath the panel, whatever runes are then added to that.
  const { draft, field, forget } = useForm('sentence', start, [start, route.value.over]);
  const { name, says, skill } = draft;

  const keep = (what: Intent, then: () => void): Promise<void> =>
    act(what, { saved: forget, after: () => close(then) });
  const called = name.trim() || view.title.slice(0, 40).trim();
  const keeping = { params, name: called, says };
  const asSpell = (): void => relink(`#/sentence?${new URLSearchParams({ spell: called, ...view.asSpell.setting })}`);
  return (
    <>
      <TextField label="Called" most={40} {...field('name')} />
      <LongField label="What the GM says it does" {...field('says')} />
      <Button
        kind="main"
        label="Save the sentence"
        onClick={() => keep(intent(RULES, 'saveSentence', keeping), () => edit({ name: called, saved: null }))}
      />
      <p class="hint">An enchantment is saved the same way. {view.asSpell.text}</p>
      {view.asSpell.aim && <p>A Spell finds its own target, so it leaves out {view.asSpell.aim}.</p>}
      {view.offers.apart && (
        <>
          <Apart view={view} />
          <p class="hint">Tick that if they are part of what it does, as in a change of shape.</p>
        </>
      )}
      <AsProject to="sentences/formulate" label="Formulate it as a Spell" more={{ name: called, saved: '', says }} />
      <div class="heading">
        <NumberField label="Your skill in it" most={9999} placeholder={`${view.asSpell.skill}`} {...field('skill')} />
        <Button
          label="I know it as a Spell"
          onClick={() => keep(intent(RULES, 'knowSpell', { ...keeping, skill: skill ?? undefined }), asSpell)}
        />
      </div>
    </>
  );
}

export function BuilderPanels({ view }: { view: SentenceView }): VNode {
  const { palette, species, methods, offers } = view;
  return (
    <>
      <Panel id="examples" title="Ready sentences" cancels>
        <Examples />
      </Panel>
      <Panel id="runes" title="All runes">
        <fieldset class="chips">
          <legend>Aim it at</legend>
          {species.map(({ label, patch }) => (
            <Button key={label} label={label} onClick={() => close(() => edit(patch))} />
          ))}
        </fieldset>
        {KINDS.map((kind) => (
          <section key={kind}>
            <h3 class="label">{kind}s</h3>
            <Palette runes={palette.filter((rune) => rune.kind === kind)} />
          </section>
        ))}
      </Panel>
      <Panel id="modifiers" title="Modifiers">
        <GmModifier game="d100" />
        <Stepper dial={view.spread} inPanel />
        <LinkCheck label="The element is already there" param="present" />
        <LinkCheck label="Unprepared: 3 more strike ranks" param="unprepared" />
        {offers.self && <LinkCheck label="On myself, by my own Name" param="self" />}
        {offers.apart && <Apart view={view} />}
        {methods.length > 1 && (
          <LinkChoice labelled name="Method" param="method" options={methods} value={view.method} />
        )}

        <LinkNumber label="GM’s price in MP" param="cost" />
      </Panel>
      <Panel id="save" title="Keep this sentence" cancels>
        <Save view={view} />
      </Panel>
    </>
  );
}

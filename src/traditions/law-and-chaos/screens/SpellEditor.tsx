import type { VNode } from 'preact';
import { Check, Chips, LabelledChoice } from '../../../ui/controls/fields/Choice.tsx';
import { Form, FormNumber, LongField, NumberField, Submit, TextField } from '../../../ui/controls/fields/Fields.tsx';
import { Button, Quiet } from '../../../ui/controls/layout/Buttons.tsx';
import { Page } from '../../../ui/controls/layout/Page.tsx';
import { NoSorcerer } from '../../../ui/controls/layout/StandIns.tsx';
import { act } from '../../../ui/core/commands.ts';
import { useForm, useLastSeen, useSeen } from '../../../ui/core/kept.ts';
import { intent, useView } from '../../../ui/core/modules.ts';
import { go } from '../../../ui/core/route.ts';
import { playing } from '../../../ui/core/worker.ts';
import type { Dial, Spell } from '../definition.ts';
import { RULES } from './modules.ts';
import { SpellPage } from './SpellPage.tsx';

const NEW_DIALS: Record<string, Dial> = {
  'Add damage dice': { kind: 'scale', name: 'Damage', unit: '#d6', least: 5, first: 1, per: 5, gain: 1, wounds: true },
  'Add an amount': { kind: 'scale', name: 'Size', unit: '# m', least: 1, first: 1, per: 1, gain: 1 },
  'Add set prices': { kind: 'tiers', name: 'Effect', tiers: [{ points: 1, gives: 'the effect' }] },
};

const SCALE_FIELDS = [
  ['least', 'The first points', 0],
  ['first', 'give this many', 0],
  ['per', 'Each further', 1],
  ['gain', 'adds this many', 1],
] as const;

function DialEditor({ dial, onChange }: { dial: Dial; onChange: (dial: Dial | null) => void }): VNode {
  return (
    <div class="card stack">
      <TextField
        label="What the points buy"
        required
        value={dial.name}
        onChange={(name) => onChange({ ...dial, name })}
      />
      {dial.kind === 'scale' ? (
        <>
          <TextField
            label="How it reads, with # for the amount"
            required
            value={dial.unit}
            onChange={(unit) => onChange({ ...dial, unit })}
          />
          <div class="fields two">
            {SCALE_FIELDS.map(([field, label, least]) => (
              <FormNumber
                key={field}
                label={label}
                least={least}
                value={dial[field]}
                onChange={(value) => onChange({ ...dial, [field]: value })}
              />
            ))}
          </div>
          {/d\d/i.test(dial.unit) && (
            <Check
              label="These dice wound whoever it lands on"
              value={dial.wounds}
              onChange={(wounds) => onChange({ ...dial, wounds })}
            />
          )}
        </>
      ) : (
        <>
          {dial.tiers.map((tier, n) => (
            <div key={n} class="fields two">
              <FormNumber
                label="Points"
                value={tier.points}
                onChange={(points) => onChange({ ...dial, tiers: dial.tiers.with(n, { ...tier, points }) })}
              />
              <TextField
                label="Give"
                required
                value={tier.gives}
                onChange={(gives) => onChange({ ...dial, tiers: dial.tiers.with(n, { ...tier, gives }) })}
              />
            </div>
          ))}
          <div class="links">
            <Quiet
              label="One more price"
              onClick={() => onChange({ ...dial, tiers: [...dial.tiers, { points: 0, gives: '' }] })}
            />
            <Quiet
              label="One fewer"
              disabled={dial.tiers.length < 2}
              onClick={() => onChange({ ...dial, tiers: dial.tiers.slice(0, -1) })}
            />
          </div>
        </>
      )}
      <Quiet label="Remove this" onClick={() => onChange(null)} />
    </div>
  );
}

const BLANK: Spell = {
  id: '',
  name: '',
  summary: '',
  difficulty: 0,
  runes: [],
  reach: 'ranged',
  lasts: 'temporal',
  dials: [],
};

const CHOICES = [
  ['addsRunesOf', 'Also needs the runes of', { '': 'Nobody', target: 'The target', caster: 'The caster' }],
  ['reach', 'Range', { ranged: 'Ranged', touch: 'Touch', self: 'Self' }],
  ['lasts', 'Duration', { instant: 'Instant', temporal: 'It lasts', rounds: 'Rounds' }],
  ['resisted', 'Resisted by', { '': 'Nothing', POW: 'POW', MP: 'MP' }],
  ['strikes', 'Hit locations struck', { '': 'None', location: 'One', everywhere: 'All' }],
] as const;

function Editor({ spell, remove }: { spell: Spell; remove?: string }): VNode {
  const id = spell.id || undefined;
  const seen = useSeen(spell.name, id && spell);
  const { draft, set, field, forget } = useForm(`spell/${spell.id}`, spell);
  const runes = useView(RULES, 'skills', null)?.runes.filter(({ id }) => id !== 'law') ?? [];

  const leave = (link: string) => (): void => {
    forget();
    go(link, 'replaceState');
  };
  return (
    <Page title={spell.id ? `Edit ${spell.name}` : 'Write a spell'}>
      <Form
        onSubmit={() =>
          act(intent(RULES, 'saveSpell', { id, next: draft }), {
            seen,
            after: leave(`#/spells?q=${encodeURIComponent(draft.name.trim())}`),
          })
        }
      >
        <TextField label="Name" {...field('name')} />
        <FormNumber label="Difficulty" most={9999} {...field('difficulty')} />
        <LongField label="What it does" {...field('summary')} />
        <Chips label="Runes" options={runes} {...field('runes')} />
        {CHOICES.map(([name, label, options]) => (
          <LabelledChoice
            key={name}
            label={label}
            options={options}
            value={draft[name] ?? ''}
            onChange={(id) => set({ [name]: id || undefined })}
          />
        ))}
        {draft.lasts === 'temporal' && (
          <NumberField
            label="Points for a step of duration"
            placeholder="2"
            least={1}
            most={99}
            value={draft.durationCost ?? null}
            onChange={(value) => set({ durationCost: value ?? undefined })}
          />
        )}
        <Check label="Only Chaos can cast it" {...field('chaosOnly')} />
        <Check label="It can set its target alight" {...field('ignites')} />
        <Check
          label="A separate skill for each species"
          value={draft.species !== undefined}
          onChange={(on) => set({ species: on ? (spell.species ?? '') : undefined })}
        />
        <h2>What its points buy</h2>
        {draft.dials.map((dial, n) => (
          <DialEditor
            key={n}
            dial={dial}
            onChange={(next) => set({ dials: next ? draft.dials.with(n, next) : draft.dials.toSpliced(n, 1) })}
          />
        ))}
        <div class="links">
          {Object.entries(NEW_DIALS).map(([label, dial]) => (
            <Button
              key={label}
              kind="quiet"
              label={label}
              disabled={draft.dials.length >= 3}
              onClick={() => set({ dials: [...draft.dials, dial] })}
            />
          ))}
        </div>
        <Submit label="Save the spell" />
        {JSON.stringify(draft) !== JSON.stringify(spell) && (
          <Quiet label="Discard my changes" onClick={leave('#/spells')} />
        )}
        {remove && (
          <Quiet
            label={remove}
            onClick={() => act(intent(RULES, 'saveSpell', { id }), { seen, after: leave('#/spells') })}
          />
        )}
      </Form>
    </Page>
  );
}

export function SpellEditor({ id }: { id: string }): VNode | null {
  const page = useLastSeen(useView(RULES, 'spellPage', { id }));
  if (!playing.value?.traditions.includes(RULES)) return <NoSorcerer title="Write a spell" />;
  if (id === 'new') return <Editor spell={BLANK} />;
  if (!page) return page === null ? <SpellPage id={id} /> : null;
  const remove = { book: undefined, edited: 'Go back to the book’s version', house: 'Remove this spell' }[page.origin];
  return <Editor spell={page.spell} remove={remove} />;
}

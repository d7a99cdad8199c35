import type { VNode } from 'preact';
import { Compose } from '../../controls/Compose.tsx';
import { OddsTable, Pin, Table } from '../../controls/Draft.tsx';
import { Select } from '../../controls/Fields.tsx';
import { LinkChoice, LinkNumber } from '../../controls/LinkFields.tsx';
import { Title } from '../../controls/Page.tsx';
import { Places } from '../../controls/Places.tsx';
import { intent } from '../../flow/commands.ts';
import { Modifiers } from '../../games/gurps/Modifiers.tsx';
import { edit, route } from '../../shell/route.ts';
import { useView } from '../../shell/rules.ts';

const ELEMENTS = { none: 'Other', air: 'Air', water: 'Water', fire: 'Fire' };
const TYPED = { skill: null, energy: null, time: null, element: null, drawing: null };

const named = (names: string[], none: string): { id: string; label: string }[] =>
  ['', ...names].map((id) => ({ id, label: id || none }));

export function Focus(): VNode | null {
  const { params } = route.value;
  const view = useView('rune-focus', 'focusPreview', params);
  if (!view) return null;
  const { spell, saved, calculator, runes } = view;
  const head = (
    <div class="heading">
      <Title>{saved ? spell.name : 'Cast with a rune'}</Title>
      {saved && <Pin pinKey={view.key} name={spell.name} pinned={view.pinned} />}
    </div>
  );
  const odds = (
    <>
      <OddsTable odds={view.odds} />
      {view.outcomes.length > 0 && <Table head={['Rune roll', 'Spell at', 'It works']} rows={view.outcomes} />}
    </>
  );
  const listed = (
    <div class="fields">
      <LinkNumber label="Spell level" param="skill" most={99} placeholder={`${spell.level}`} />
      <LinkNumber label="Energy" param="energy" placeholder={`${spell.energy}`} />
      <LinkNumber label="Seconds" param="time" least={1} most={999_999} placeholder={`${spell.seconds}`} />
      {calculator && <LinkNumber label="Rune Lore" param="lore" most={99} placeholder="10" />}
    </div>
  );
  return (
    <Compose
      compact
      head={head}
      forecast={view}
      dice="3d6"
      odds={odds}
      what={calculator ? undefined : intent('rune-focus', 'castWithRune', params)}
    >
      {!saved && listed}
      {runes && (
        <Select
          label="Rune"
          options={named(runes, 'Pick one')}
          value={params.rune ?? ''}
          onPick={(rune) => edit({ rune: rune || null })}
        />
      )}
      {view.media.map(({ id, name, note, works }) => (
        <button
          type="button"
          key={id}
          class="row slim"
          aria-pressed={id === view.medium}
          onClick={() => edit({ medium: id })}
        >
          <span class="words">
            <b>{name}</b> <small>{note}</small>
          </span>{' '}
          <strong>{works}</strong>
        </button>
      ))}
      {saved && listed}
      <LinkChoice labelled name="The spell’s college" param="element" options={ELEMENTS} value={spell.element} />
      {view.spells.length > 0 && (
        <Select
          label="Saved spell"
          options={named(view.spells, 'None: type a level')}
          value={saved ? spell.name : ''}
          onPick={(name) => edit({ ...TYPED, spell: name || null })}
        />
      )}
      <Modifiers>
        <div class="fields two">
          <LinkNumber label="Seconds for the rune" param="drawing" most={9_999_999} placeholder={`${view.drawing}`} />
          <LinkNumber
            label="Seconds for the spell"
            param="takes"
            least={1}
            most={999_999}
            placeholder={`${view.takes}`}
          />
        </div>
      </Modifiers>
      <Places of={['rune-focus']} />
    </Compose>
  );
}

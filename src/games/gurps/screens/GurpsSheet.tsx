import type { VNode } from 'preact';
import { LabelledChoice } from '../../../ui/controls/Choice.tsx';
import { FormNumber, NumberField } from '../../../ui/controls/Fields.tsx';
import { HitPoints } from '../../../ui/controls/HitPoints.tsx';
import { NamedList } from '../../../ui/controls/NamedList.tsx';
import { OwnSkills } from '../../../ui/controls/OwnSkills.tsx';
import { Select } from '../../../ui/controls/Select.tsx';
import { Stats } from '../../../ui/controls/Stats.tsx';
import { useView } from '../../../ui/core/answers.ts';
import { act } from '../../../ui/core/commands.ts';
import { intent } from '../../../ui/core/modules.ts';
import type { GurpsSpell } from '../definition.ts';
import { Armour } from './Armour.tsx';
import { GURPS_RULES } from './modules.ts';
import { ByChoice, pickedBy, RatingField, useTypedBy } from './RatingField.tsx';

const LANGUAGES = [
  { id: 'native', label: 'Native' },
  { id: 'accented', label: 'Accented −1' },
  { id: 'broken', label: 'Broken −3' },
] as const;

const ELEMENTS = [
  { id: 'none', label: 'Other' },
  { id: 'air', label: 'Air' },
  { id: 'water', label: 'Water' },
  { id: 'fire', label: 'Fire' },
] as const;

const BASES = ['', 'DX', 'IQ', 'HT', 'ST'].map((id) => ({ id, label: id || 'As usual: mostly DX' }));

const NEW_SPELL: GurpsSpell = { id: '', name: '', level: 10, energy: 1, seconds: 1, minutes: 0, element: 'none' };

const SPELL_FIELDS = [
  ['level', 'Level', 0, 99],
  ['energy', 'Energy', 0, 999],
  ['seconds', 'Seconds to cast', 1, 999_999],
  ['minutes', 'Minutes it lasts', 0, 999_999],
] as const;

export function GurpsSkills(): VNode | null {
  const view = useView(GURPS_RULES, 'sheet', null);
  const by = useTypedBy();
  if (!view) return null;
  const { body, edition, runeLore, levels } = view;
  return (
    <>
      {edition === '4e' && (
        <ByChoice
          by={by}
          onPick={(next) => {
            pickedBy.value = next;
          }}
        />
      )}
      {by === 'points' && (
        <p class="hint">A skill typed by level keeps that level, and shows no points until you type them.</p>
      )}
      <RatingField
        label="Rune Lore"
        by={by}
        rating={body.runeLore}
        level={runeLore}
        save={(rating) => intent(GURPS_RULES, 'setDetails', { runeLore: rating })}
      />
      <h2>Spells</h2>
      <NamedList
        what="a spell"
        items={body.spells}
        blank={NEW_SPELL}
        note={({ level, energy, seconds }, n) =>
          `level ${level}${levels[n] === level ? '' : `, cast at ${levels[n]}`} · ${energy} energy · ${seconds} s`
        }
        save={(edit) => intent(GURPS_RULES, 'saveSpell', edit)}
        fields={(draft, set) => (
          <>
            <div class="fields two">
              {SPELL_FIELDS.map(([field, label, least, most]) => (
                <FormNumber
                  key={field}
                  label={label}
                  least={least}
                  most={most}
                  value={draft[field]}
                  onChange={(value) => set({ [field]: value })}
                />
              ))}
            </div>
            <LabelledChoice
              name="College"
              options={ELEMENTS}
              value={draft.element}
              onPick={(element) => set({ element })}
            />
          </>
        )}
      />
      <LabelledChoice
        name="Language of Magick, for spells"
        options={LANGUAGES}
        value={body.language}
        onPick={(language) => act(intent(GURPS_RULES, 'setDetails', { language }))}
      />
    </>
  );
}

export function GurpsSheet(): VNode | null {
  const view = useView(GURPS_RULES, 'sheet', null);
  if (!view) return null;
  const { stats, fatigue, hitPoints } = view.body;
  return (
    <>
      <div class="fields">
        <Stats stats={stats} save={(edit) => intent(GURPS_RULES, 'setStat', edit)} />
        <NumberField
          label="Full FP"
          placeholder={`${view.fatigue}`}
          value={fatigue}
          save={(value) => intent(GURPS_RULES, 'setDetails', { fatigue: value })}
        />
        <Armour />
      </div>
      <HitPoints
        kept={hitPoints}
        worked={view.hitPoints}
        save={(kept) => intent(GURPS_RULES, 'setDetails', { hitPoints: kept })}
      />
      <OwnSkills
        unit=""
        fields={(draft, set) => (
          <div class="fields two">
            <FormNumber label="Level" most={99} value={draft.skill || null} onChange={(skill) => set({ skill })} />
            <Select
              label="Based on"
              options={BASES}
              value={draft.based ?? ''}
              onPick={(based) => set({ based: based || undefined })}
            />
          </div>
        )}
      />
      <GurpsSkills />
    </>
  );
}

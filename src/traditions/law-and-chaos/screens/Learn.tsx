import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Form, FormNumber, TextField } from '../../../ui/controls/Fields.tsx';
import { More, useLimit } from '../../../ui/controls/LongList.tsx';
import { Search } from '../../../ui/controls/Search.tsx';
import { useView } from '../../../ui/core/answers.ts';
import { act } from '../../../ui/core/commands.ts';
import { useKept } from '../../../ui/core/kept.ts';
import { intent } from '../../../ui/core/modules.ts';
import { close } from '../../../ui/core/route.ts';
import type { BookRow } from '../definition.ts';
import { RULES } from './modules.ts';

export const MOST_SKILL = 9999;

export function Learn(): VNode {
  const [wanted, setWanted] = useState('');
  const [draft, setDraft, forget] = useKept<{ spell?: BookRow; species: string; skill: number | null }>('learn', {
    species: '',
    skill: null,
  });
  const { spell, species, skill } = draft;
  const saved = (): void => {
    forget();
    close();
  };
  const [limit, showMore] = useLimit(wanted);
  const book = useView(RULES, 'spellBook', { wanted, limit, suited: true });
  if (spell)
    return (
      <Form
        onSubmit={() =>
          act(
            intent(RULES, 'setSpell', {
              spell: spell.id,
              species: species.trim() || (spell.species ?? ''),
              skill: skill ?? 0,
            }),
            { after: saved },
          )
        }
      >
        {spell.species !== undefined && (
          <TextField
            label="Species"
            placeholder={spell.species}
            required={!spell.species}
            most={40}
            value={species}
            onChange={(typed) => setDraft({ ...draft, species: typed })}
          />
        )}
        <FormNumber
          label={`Skill in ${spell.name}, %`}
          focus
          least={1}
          most={MOST_SKILL}
          value={skill}
          onChange={(typed) => setDraft({ ...draft, skill: typed })}
        />
        <button type="submit" class="main">
          Add it
        </button>
      </Form>
    );
  return (
    <>
      <Search label="Search spells or runes" value={wanted} onChange={setWanted} />
      {book?.groups.flatMap(({ rows }) =>
        rows.map((row) => (
          <button type="button" key={row.id} onClick={() => setDraft({ ...draft, spell: row })}>
            {row.name} ({row.difficulty})
          </button>
        )),
      )}
      {book?.groups.length === 0 && <p>No spell matches. Write your own in the spell book.</p>}
      <More key={wanted} count={book?.more ?? 0} onClick={showMore} />
    </>
  );
}

import type { VNode } from 'preact';
import { TextField } from '../../../ui/controls/fields/Fields.tsx';
import { useFirst } from '../../../ui/controls/layout/AfterPaint.tsx';
import { Button, Quiet } from '../../../ui/controls/layout/Buttons.tsx';
import { RowText } from '../../../ui/controls/layout/RowText.tsx';
import { useView } from '../../../ui/core/answers.ts';
import { act } from '../../../ui/core/commands.ts';
import { useKept } from '../../../ui/core/kept.ts';
import { intent } from '../../../ui/core/modules.ts';
import { close, edit, relink, route } from '../../../ui/core/route.ts';
import type { Params } from '../../../worker/types.ts';
import { RULES } from './modules.ts';

export function Recipes({ canSave }: { canSave: boolean }): VNode {
  const rows = useFirst(useView(RULES, 'recipes', null), 11);
  const { params: draft } = route.value;
  const [called, setCalled, forget] = useKept('recipe', '', route.value.over);
  const after = (): void => {
    edit({ recipe: called.trim() || (draft.recipe ?? null) });
    setCalled('');
  };
  // A recipe is the whole draft, but for a name that the player has typed.
  const open = (params: Params): void =>
    relink(`#/inscribe?${new URLSearchParams({ ...params, ...(draft.name && { name: draft.name }) })}`);
  return (
    <>
      {canSave && (
        <div class="heading">
          <TextField label="Name this phrase" most={40} value={called} placeholder={draft.name} onChange={setCalled} />
          <Button
            label="Save recipe"
            onClick={() =>
              act(intent(RULES, 'saveRecipe', { ...draft, ...(called.trim() && { name: called }) }), {
                after,
                saved: forget,
              })
            }
          />
        </div>
      )}
      {rows.map(({ id, name, own, runes, note, target, params }) => (
        <div key={id} class="pair">
          <button type="button" class="row" onClick={() => close(() => open(params))}>
            <RowText name={name} note={note} figure={target} runes={runes} />
          </button>
          {own && <Quiet label="✕" name={`Remove ${name}`} onClick={() => act(intent(RULES, 'dropRecipe', { id }))} />}
        </div>
      ))}
    </>
  );
}

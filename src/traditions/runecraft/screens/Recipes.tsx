import type { VNode } from 'preact';
import { LinkText } from '../../../ui/controls/LinkFields.tsx';
import { RowText } from '../../../ui/controls/RowText.tsx';
import { useFirst } from '../../../ui/controls/Soon.tsx';
import { useView } from '../../../ui/core/answers.ts';
import { act } from '../../../ui/core/commands.ts';
import { intent } from '../../../ui/core/modules.ts';
import { close, edit, route } from '../../../ui/core/route.ts';
import { RULES } from './modules.ts';

export function Recipes({ canSave }: { canSave: boolean }): VNode {
  const rows = useFirst(useView(RULES, 'recipes', null), 11);
  return (
    <>
      {canSave && (
        <div class="heading">
          <LinkText label="Name this phrase" param="name" />
          <button type="button" onClick={() => act(intent(RULES, 'saveRecipe', route.value.params))}>
            Save recipe
          </button>
        </div>
      )}
      {rows.map(({ id, name, own, runes, note, target, params }) => (
        <div key={id} class="pair">
          <button type="button" class="row" onClick={() => close(() => edit({ minutes: null, ...params }))}>
            <RowText name={name} note={note} figure={target} runes={runes} />
          </button>
          {own && (
            <button
              type="button"
              class="quiet"
              aria-label={`Remove ${name}`}
              onClick={() => act(intent(RULES, 'dropRecipe', { id }))}
            >
              ✕
            </button>
          )}
        </div>
      ))}
    </>
  );
}

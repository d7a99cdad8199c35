import type { VNode } from 'preact';
import { LinkText } from '../../controls/LinkFields.tsx';
import { RowText } from '../../controls/RowText.tsx';
import { useFirst } from '../../controls/Soon.tsx';
import { act, intent } from '../../flow/commands.ts';
import { useView } from '../../shell/answers.ts';
import { close, edit, route } from '../../shell/route.ts';

export function Recipes({ canSave }: { canSave: boolean }): VNode {
  const rows = useFirst(useView('runecraft', 'recipes', null), 11);
  return (
    <>
      {canSave && (
        <div class="heading">
          <LinkText label="Name this phrase" param="name" />
          <button type="button" onClick={() => act(intent('runecraft', 'saveRecipe', route.value.params))}>
            Save recipe
          </button>
        </div>
      )}
      {rows.map(({ name, own, runes, note, target, params }) => (
        <div key={name} class="pair">
          <button type="button" class="row" onClick={() => close(() => edit({ minutes: null, ...params }))}>
            <RowText name={name} note={note} figure={target} runes={runes} />
          </button>
          {own && (
            <button
              type="button"
              class="quiet"
              aria-label={`Remove ${name}`}
              onClick={() => act(intent('runecraft', 'dropRecipe', { name }))}
            >
              ✕
            </button>
          )}
        </div>
      ))}
    </>
  );
}

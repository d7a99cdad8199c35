import type { VNode } from 'preact';
import { Glyphs } from '../../controls/Glyphs.tsx';
import { LinkText } from '../../controls/LinkFields.tsx';
import { act, intent } from '../../flow/commands.ts';
import { useView } from '../../shell/answers.ts';
import { close, edit, route } from '../../shell/route.ts';

export function Recipes({ canSave }: { canSave: boolean }): VNode {
  const rows = useView('runecraft', 'recipes', null) ?? [];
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
            <span class="words">
              <b>{name}</b> <small>{note}</small>
            </span>{' '}
            <strong>{target}</strong>
            <Glyphs runes={runes} />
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

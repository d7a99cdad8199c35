import type { VNode } from 'preact';
import type { Band, Intent, Playing, Refusal } from '../../worker/types.ts';
import { act, begin, intent } from '../flow/commands.ts';
import { edit, route } from '../shell/route.ts';
import { playing } from '../shell/rules.ts';
import { Icon } from './Glyphs.tsx';
import { ModifierFields } from './Modifier.tsx';
import { Quiet } from './Quiet.tsx';

// The pieces that every tradition's composing form shares.

export function RollButtons({ what, refused }: { what: Intent; refused: boolean }): VNode {
  return (
    <div class="actions">
      <button type="button" class="second" disabled={refused} onClick={() => begin(what)}>
        Enter my roll
      </button>
      <button type="button" class="main" disabled={refused} onClick={() => begin(what, true)}>
        Roll for me
      </button>
    </div>
  );
}

export function Cautions({
  refusals,
  waived,
  warnings,
}: {
  refusals: Refusal[];
  waived: Refusal[];
  warnings: string[];
}): VNode {
  const mends = new Map(refusals.flatMap(({ mend }) => (mend ? [[mend.label, mend.patch] as const] : [])).slice(0, 3));
  return (
    <div class="cautions" aria-live="polite">
      {refusals.length > 0 ? (
        <div class="refusal">
          <p>{refusals.map(({ why }) => why).join(' ')}</p>
          {[...mends].map(([label, patch]) => (
            <Quiet key={label} label={label} onClick={() => edit(patch)} />
          ))}
          {refusals.every(({ allowable }) => allowable) && (
            <Quiet label="GM allows it" onClick={() => edit({ allow: '1' })} />
          )}
        </div>
      ) : (
        warnings.map((warning) => (
          <p key={warning} class="warning">
            {warning}
          </p>
        ))
      )}
      {waived.length > 0 && (
        <div class="notice">
          <span>The GM allows it. {waived.map(({ why }) => why).join(' ')}</span>
          <Quiet label="Take back" onClick={() => edit({ allow: null })} />
        </div>
      )}
    </div>
  );
}

export function OddsBar({ odds }: { odds: Band[] }): VNode {
  return (
    <div class="odds-bar" aria-hidden="true">
      {odds.map(
        ({ name, tone, share }) => share > 0 && <i key={name} class={tone} style={{ flexGrow: share * 100 }} />,
      )}
    </div>
  );
}

export function Table({ head, rows }: { head: string[]; rows: (string | number)[][] }): VNode {
  return (
    <table>
      <thead>
        <tr>{head.map((cell, n) => (cell ? <th key={n}>{cell}</th> : <td key={n} />))}</tr>
      </thead>
      <tbody>
        {rows.map(([first, ...cells]) => (
          <tr key={first}>
            <th scope="row">{first}</th>
            {cells.map((cell, n) => (
              <td key={n}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function OddsTable({ odds }: { odds: Band[] }): VNode {
  return <Table head={['', 'Dice', 'Odds']} rows={odds.map(({ name, dice, odds }) => [name, dice || '–', odds])} />;
}

/** The modifier in the link lasts one roll, unless it is kept. */
export function GmModifier({ game }: { game: Playing['game'] }): VNode {
  const { mod, why = '' } = route.value.params;
  const value = Number(mod) || 0;
  const keep = intent('common', 'keepModifier', { label: why.trim() || 'GM', value });
  return (
    <>
      <ModifierFields
        game={game}
        modifier={{ label: why, value }}
        onChange={(next) => edit({ mod: next.value ? `${next.value}` : null, why: next.label || null })}
      />
      <button
        type="button"
        class="quiet"
        disabled={!value || playing.value?.game !== game}
        onClick={() => act(keep, { after: () => edit({ mod: null, why: null }) })}
      >
        Keep it for every roll
      </button>
    </>
  );
}

export function Pin({ pinKey, name, pinned }: { pinKey: string; name: string; pinned: boolean }): VNode {
  const toggle = intent('common', 'pin', { key: pinKey, name, pinned: !pinned });
  return (
    <button type="button" class="icon quiet pin" aria-label="Pin" aria-pressed={pinned} onClick={() => act(toggle)}>
      <Icon path="M7 3h10v18l-5-4l-5 4z" />
    </button>
  );
}

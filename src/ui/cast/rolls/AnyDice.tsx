import type { VNode } from 'preact';
import type { Dice } from '../../../worker/types.ts';
import { Cautions } from '../../controls/draft/Cautions.tsx';
import { RollButtons } from '../../controls/draft/Compose.tsx';
import { DicePad, diceName } from '../../controls/draft/DicePad.tsx';
import { LinkModifier } from '../../controls/draft/Modifier.tsx';
import { TextField } from '../../controls/fields/Fields.tsx';
import { Quiet } from '../../controls/layout/Buttons.tsx';
import { Scroll, Title } from '../../controls/layout/Page.tsx';
import { useDraft } from '../../core/drafts.ts';
import { FIGHT, intent } from '../../core/modules.ts';
import { edit, route } from '../../core/route.ts';
import { shield } from '../../core/shield.ts';
import { api, playing } from '../../core/worker.ts';

/** With nobody in play there is no journal, so the dice stay in the link. */
function LookUp({ next }: { next?: Dice }): VNode {
  const { rolled } = route.value.params;
  if (!next) return <Quiet label="Roll again" onClick={() => edit({ rolled: null })} />;
  const enter = (total: number): void => {
    shield();
    edit({ rolled: [...(rolled ? [rolled] : []), total].join() });
  };
  return (
    <>
      <h2>{diceName(next)}</h2>
      <DicePad key={rolled} dice={next} onTotal={enter} onRoll={() => api.roll(next).then(enter)} />
    </>
  );
}

export function AnyDice(): VNode | null {
  const { params } = route.value;
  const view = useDraft(FIGHT, 'dicePreview');
  if (!view) return null;
  const { name, range, next, total, refusals } = view;
  const refused = refusals.length > 0;
  return (
    <div class="screen">
      <div class="upper fixed">
        <Title>{refused ? 'Any dice' : `Roll ${name}`}</Title>
        {!refused && <p class="hint">{range}</p>}
        {!playing.value && total && (
          <output aria-label="Total" class="chance">
            {total}
          </output>
        )}
        <Cautions {...view} warnings={[]} blank={!params.dice} />
      </div>
      <div class="lower grows">
        <Scroll class="dials">
          <TextField
            label="Dice"
            most={40}
            placeholder="2d6+1"
            value={params.dice?.replace(/(?<=\d) (?=\d)/g, '+') ?? ''}
            onChange={(dice) => edit({ dice, rolled: null })}
          />
          {playing.value ? <LinkModifier /> : !refused && <LookUp next={next} />}
        </Scroll>
        {playing.value && <RollButtons what={intent(FIGHT, 'rollDice', params)} refused={refused} />}
      </div>
    </div>
  );
}

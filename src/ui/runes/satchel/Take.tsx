import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Gift } from '../../../worker/types.ts';
import { Copy } from '../../controls/Copy.tsx';
import { Page } from '../../controls/Page.tsx';
import { Quiet } from '../../controls/Quiet.tsx';
import { useAnswer } from '../../core/answers.ts';
import { act } from '../../core/commands.ts';
import { useKept } from '../../core/kept.ts';
import { lazy } from '../../core/lazy.tsx';
import { intent, SATCHEL } from '../../core/modules.ts';
import { edit, go, route } from '../../core/route.ts';
import { shield } from '../../core/shield.ts';
import { api, playing } from '../../core/worker.ts';
import { GoodsCard } from './Goods.tsx';

const Scanner = lazy(async () => (await import('../../controls/Scanner.tsx')).Scanner);

function Offered({ gift, onOther, onTaken }: { gift: Gift; onTaken: () => void; onOther: () => void }): VNode {
  const { title, giving, own, whyNot, code } = gift;
  const take = (): void => {
    shield();
    act(intent(SATCHEL, 'take', giving), {
      after: () => {
        onTaken();
        go('#/satchel', 'replaceState');
      },
    });
  };
  const foot = playing.value && (
    <button type="button" class="main" disabled={whyNot !== undefined} onClick={take}>
      {own ? 'Take it back' : 'Take it'}
    </button>
  );
  return (
    <Page title={title} foot={foot}>
      <p class="hint">From {giving.from}</p>
      <GoodsCard goods={gift} />
      {whyNot && <p class="refusal">{whyNot}</p>}
      {own && <p class="warning">You gave this. Take it back only if nobody else has taken it.</p>}
      {!playing.value && (
        <>
          <p class="warning">
            There is no sorcerer here. If Runehand is on your home screen, copy the code, open the app, and paste it
            under Satchel.
          </p>
          <Copy name="Code" text={code} main />
        </>
      )}
      <Quiet label="Scan or paste another" onClick={onOther} />
    </Page>
  );
}

export function Take(): VNode {
  const [pasted, setPasted, forget] = useKept('take', '');
  const [scanning, setScanning] = useState(false);
  const text = route.value.params.code ?? pasted;
  const seen = useAnswer(text, async () => (text.trim() ? api.giftIn(text) : undefined));
  const use = (next: string): void => {
    edit({ code: null });
    setPasted(next);
    setScanning(false);
  };
  if (seen?.gift) return <Offered gift={seen.gift} onTaken={forget} onOther={() => use('')} />;
  const foot = (
    <button type="button" class={scanning ? 'second' : 'main'} onClick={() => setScanning(!scanning)}>
      {scanning ? 'Stop the camera' : 'Scan a QR code'}
    </button>
  );
  return (
    <Page title="Take something" foot={foot}>
      {scanning && <Scanner onRead={use} />}
      <div aria-live="polite">{seen?.refusal && <p class="refusal">{seen.refusal.why} Nothing has changed.</p>}</div>
      <textarea
        aria-label="Link or code"
        placeholder="Paste a link or code here"
        value={text}
        onInput={({ currentTarget }) => use(currentTarget.value)}
      />
    </Page>
  );
}

import type { VNode } from 'preact';
import { installed, onIos } from '../../../pwa/install.ts';
import type { Answer, Flow, Gift, Question, Reply, Trial, TrialView } from '../../../worker/types.ts';
import { Copy } from '../../controls/device/Copy.tsx';
import { Counter } from '../../controls/fields/Counter.tsx';
import { Scroll, Title } from '../../controls/layout/Page.tsx';
import { Panel } from '../../controls/layout/Panel.tsx';
import { Quiet } from '../../controls/layout/Quiet.tsx';
import { useAnswer } from '../../core/answers.ts';
import { send } from '../../core/commands.ts';
import { useKept } from '../../core/kept.ts';
import { close, go, openPanel } from '../../core/route.ts';
import { shield } from '../../core/shield.ts';
import { api, playing } from '../../core/worker.ts';
import { Asking } from '../../flow/Asking.tsx';
import { Offers } from '../../flow/Offers.tsx';
import { Result } from '../../flow/Result.tsx';
import { Parchment } from './Parchment.tsx';

// For whoever has been handed a scroll, or holds its card, and may never have seen the app.

interface RollingProps {
  flow: Flow;
  takings: TrialView['takings'];
  answers: Answer[];
  onAnswers: (answers?: Answer[]) => void;
  onDone: () => void;
}

async function answerTo(question: Question, { value, modifier }: Reply): Promise<Answer> {
  const rolled = value ?? (question.kind === 'roll' ? await api.roll(question.dice) : '');
  return { key: question.key, value: rolled, app: value === undefined, ...(modifier?.value ? { modifier } : {}) };
}

function Rolling({ flow, takings, answers, onAnswers, onDone }: RollingProps): VNode {
  const { question, account, offers } = flow;
  const add = (answer: Answer): void => {
    shield();
    onAnswers([...answers.filter(({ key }) => key !== answer.key), answer]);
  };
  if (question)
    return (
      <div class="screen">
        <div class="upper">
          <div class="heading">
            <Title>{account.title}</Title>
            {!answers.length && <Quiet label="Cancel" onClick={() => onAnswers()} />}
          </div>
        </div>
        <div class="lower">
          <Asking key={question.key} question={question} onReply={(reply) => answerTo(question, reply).then(add)} />
        </div>
      </div>
    );
  // With no sheet here, what it cost must be in plain sight.
  const lines = account.lines.map((line, n) =>
    line.kind === 'text' && line.tone === 'plain' && n > 0 ? { ...line, tone: 'best' as const } : line,
  );
  return (
    <div class="screen">
      <div class="upper">
        <Result
          flow={{ ...flow, account: { ...account, lines } }}
          onCorrect={({ key }) => onAnswers(answers.filter((answer) => answer.key !== key))}
        />
      </div>
      <div class="lower">
        <Offers
          offers={offers.map((offer) => ({ ...offer, rolls: false }))}
          onTake={(id) => takings?.filter(({ value }) => value === id).forEach(add)}
        />
        <button type="button" class="main" onClick={onDone}>
          Done
        </button>
      </div>
    </div>
  );
}

function Keep({ gift: { giving, code }, trial, onKept }: { gift: Gift; trial: Trial; onKept: () => void }): VNode {
  if (!giving) return <p class="hint">A card cannot be kept. Only Hand over moves a scroll.</p>;

  const keep = (): void => {
    shield();
    send(
      (command) => api.keepGift(command, giving, trial),
      () => {
        onKept();
        go('#/satchel', 'replaceState');
      },
    );
  };
  return (
    <>
      <Quiet label="Keep it in my satchel" onClick={onIos && !installed ? () => openPanel('safari') : keep} />
      {playing.value && (
        <p class="hint">That makes a GURPS character, and puts {playing.value.name} back on the shelf.</p>
      )}
      <Panel id="safari" title="Keep it in the installed app" cancels>
        <p>
          Safari may clear what is kept here after a week, and the installed app cannot see it. Copy the code, tap
          Share, then Add to Home Screen. Open Runehand there, tap “I was handed a scroll”, and paste it.
        </p>
        <Copy name="Code" text={code} main />
        <Quiet label="Keep it in Safari anyway" onClick={() => close(keep)} />
      </Panel>
    </>
  );
}

export function Stranger({
  gift,
  onKept,
  onOther,
}: {
  gift: Gift;
  onKept: () => void;
  onOther: () => void;
}): VNode | null {
  const [trial, setTrial, forget] = useKept<Trial>(`trial/${gift.giving?.id ?? gift.code}`, { lore: 10 });
  const view = useAnswer(JSON.stringify([gift.code, trial]), () => api.tryGift(gift.code, trial));
  if (!view) return null;
  const { lore, answers } = trial;
  const [{ needs, flow }, { giving, gone }] = [view, gift];
  // One card is as good as the next, so only a giving runs out.
  const done = async (): Promise<void> => {
    shield();
    if (giving) await send((command) => api.useGift(command, giving, trial));
    setTrial({ lore });
  };
  if (answers && flow)
    return (
      <Rolling
        flow={flow}
        takings={view.takings}
        answers={answers}
        onAnswers={(next) => setTrial({ lore, answers: next })}
        onDone={done}
      />
    );

  const begin = async (appRolls: boolean): Promise<void> => {
    shield();
    const question = (await api.tryGift(gift.code, { lore, answers: [] })).flow?.question;
    setTrial({ lore, answers: appRolls && question?.kind === 'roll' ? [await answerTo(question, {})] : [] });
  };
  const rolled = needs && needs.figure !== 'No roll';
  const usable = needs !== undefined && !gone;
  const foot = (
    <div class="stack bearer">
      {usable && rolled && (
        <>
          <Counter
            name="Your Rune Lore"
            text={lore ? `${lore}` : 'none'}
            value={lore}
            most={40}
            onChange={(next) => setTrial({ lore: next })}
          />
          <p aria-live="polite">
            {needs.why ? (
              'That is too low to read these runes.'
            ) : (
              <>
                You need <output aria-label="Target">{needs.figure} or less</output>.
              </>
            )}
          </p>
        </>
      )}
      {gone && <p class="refusal">{gone}</p>}
      {!gone && (
        <Keep
          gift={gift}
          trial={{ lore }}
          onKept={() => {
            forget();
            onKept();
          }}
        />
      )}
      {usable && (
        <div class="actions">
          {rolled && (
            <button type="button" class="second" disabled={needs.why !== undefined} onClick={() => begin(false)}>
              Enter my roll
            </button>
          )}
          <button type="button" class="main" disabled={needs.why !== undefined} onClick={() => begin(true)}>
            {rolled ? 'Roll for me' : 'Activate'}
          </button>
        </div>
      )}
    </div>
  );
  return (
    <div class="screen page">
      <Scroll>
        <Parchment gift={gift} />

        <Quiet label="Scan or paste another" onClick={onOther} />
      </Scroll>
      {foot}
    </div>
  );
}

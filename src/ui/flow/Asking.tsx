import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Question, Reply, Roll, Term } from '../../worker/types.ts';
import { DicePad, diceName, NumberPad } from '../controls/DicePad.tsx';
import { Few } from '../controls/Few.tsx';
import { Form } from '../controls/Fields.tsx';
import { ModifierFields } from '../controls/Modifier.tsx';
import { Panel } from '../controls/Panel.tsx';
import { Quiet } from '../controls/Quiet.tsx';
import { signed } from '../controls/signed.ts';
import { useHeadingFocus } from '../core/focus.ts';
import { openPanel } from '../core/route.ts';

interface Props<Q> {
  question: Q;
  onReply: (reply: Reply) => void;
}

function Ask({ question: { key, label }, hint }: { question: Question; hint?: string }): VNode {
  return (
    <h2 ref={useHeadingFocus(key)} tabIndex={-1}>
      {label} <small>{hint}</small>
    </h2>
  );
}

function Rolling({ question, onReply }: Props<Roll>): VNode {
  const [typed, setModifier] = useState<Term>({ label: '', value: 0 });
  const modifier = typed.value ? { ...typed, label: typed.label.trim() || 'GM' } : undefined;
  return (
    <>
      <div class="question">
        <Ask question={question} hint={[diceName(question.dice), question.hint].filter(Boolean).join(' · ')} />
        {!question.settled && (
          <Quiet
            label={modifier ? `${modifier.label} ${signed(modifier.value)}` : 'GM ±'}
            onClick={() => openPanel('roll-modifier')}
          />
        )}
      </div>
      <DicePad
        dice={question.dice}
        onTotal={(value) => onReply({ value, modifier })}
        onRoll={() => onReply({ modifier })}
      />
      <Panel id="roll-modifier" title="GM modifier for this roll">
        <ModifierFields modifier={typed} onChange={setModifier} />
      </Panel>
    </>
  );
}

export function Asking({ question, onReply }: Props<Question>): VNode {
  const [note, setNote] = useState('');
  if (question.kind === 'roll') return <Rolling question={question} onReply={onReply} />;
  return (
    <>
      <div class="question">
        <Ask question={question} />
      </div>
      {question.kind === 'amount' && <NumberPad onNumber={(value) => onReply({ value })} />}
      {question.kind === 'choice' && (
        <div class={question.options.length > 3 ? 'stack many' : 'stack'}>
          <Few items={question.options} few={80}>
            {({ id, label }, n) => (
              <button
                type="button"
                key={id}
                class={question.options.length > 3 ? undefined : n ? 'second' : 'main'}
                onClick={() => onReply({ value: id })}
              >
                {label}
              </button>
            )}
          </Few>
        </div>
      )}
      {question.kind === 'note' && (
        <Form onSubmit={() => onReply({ value: note })}>
          <input
            aria-label={question.label}
            placeholder={question.hint}
            value={note}
            onInput={(e) => setNote(e.currentTarget.value)}
          />
          <button type="submit" class="main">
            {note ? 'Note it' : 'Leave it blank'}
          </button>
        </Form>
      )}
    </>
  );
}

import type { VNode } from 'preact';
import type { Account, DieLine } from '../../worker/types.ts';
import { diceName, dieFace } from '../controls/DicePad.tsx';
import { TableRow } from '../controls/TableRow.tsx';

interface Props {
  account: Account;
  changes: string[];
  struck: DieLine[];
  /** Given while the dice can still be entered again. */
  onDie?: (die: DieLine) => void;
}

function Die({ die, onDie }: { die: DieLine } & Pick<Props, 'onDie'>): VNode {
  const content = (
    <>
      <span>
        {die.label}{' '}
        <small>{`${diceName(die.dice)}, ${die.app ? 'rolled for you' : 'your roll'}${onDie ? ' · tap to change' : ''}`}</small>
      </span>{' '}
      <b>{dieFace(die.dice, die.total)}</b>
    </>
  );
  if (!onDie) return <p class="die">{content}</p>;
  return (
    <button type="button" class="die" onClick={() => onDie(die)}>
      {content}
    </button>
  );
}

export function AccountLines({ account: { title, lines }, changes, struck, onDie }: Props): VNode {
  return (
    <div class="account">
      {lines.map((line, n) => {
        if (line.kind === 'die') return <Die key={n} die={line} onDie={onDie} />;
        if (line.kind === 'link')
          return (
            <a key={n} class="button quiet" href={line.link}>
              {line.text}
            </a>
          );
        if (line.kind === 'row') return <TableRow key={n} lookup={line} />;
        return (
          <p key={n} class={line.kind === 'sum' ? 'hint' : line.tone}>
            {line.kind === 'sum' && line.text.startsWith(`${title}: `) ? line.text.slice(title.length + 2) : line.text}
          </p>
        );
      })}
      {changes.length > 0 && <p class="changes">{changes.join(' · ')}</p>}
      {struck.length > 0 && (
        <p class="hint">Set aside: {struck.map((die) => `${die.label} ${dieFace(die.dice, die.total)}`).join(', ')}</p>
      )}
    </div>
  );
}

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Dice } from '../../../worker/types.ts';
import { shield } from '../../core/shield.ts';
import { Icon } from '../runes/Glyphs.tsx';

const isPercentile = ({ count, sides }: Dice): boolean => count === 1 && sides === 100;

export const diceName = (dice: Dice): string => (isPercentile(dice) ? 'd100' : `${dice.count}d${dice.sides}`);

export function dieFace(dice: Dice, total: number): string {
  if (!isPercentile(dice)) return `${total}`;
  return `${total}`.padStart(2, '0');
}

function Key({ label, onClick, class: kind }: { label: string | number; onClick: () => void; class?: string }): VNode {
  return (
    <button type="button" class={kind} onClick={onClick}>
      {label}
    </button>
  );
}

const rollKey = (onRoll: () => void): VNode => <Key label="Roll for me" class="accent" onClick={onRoll} />;

function Digits({
  onDigit,
  onErase,
  corner,
}: {
  onDigit: (digit: number) => void;
  onErase: () => void;
  corner: VNode;
}): VNode {
  return (
    <div class="pad">
      {[1, 2, 3, 4, 5, 6, 7, 8, 9].map((digit) => (
        <Key key={digit} label={digit} onClick={() => onDigit(digit)} />
      ))}
      {corner}
      <Key label={0} onClick={() => onDigit(0)} />
      <button type="button" class="accent" aria-label="Erase" onClick={onErase}>
        <Icon path="M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5" />
      </button>
    </div>
  );
}

function NumberPad({ onNumber, onRoll }: { onNumber: (value: number) => void; onRoll?: () => void }): VNode {
  const [typed, setTyped] = useState('');
  const enter = <Key label="Enter" class="accent" onClick={() => typed && onNumber(Number(typed))} />;
  return (
    <>
      <p class="readout" aria-live="polite">
        <span>{typed}</span>
      </p>
      <Digits
        onDigit={(digit) => setTyped(`${Number(typed + digit)}`.slice(0, 5))}
        onErase={() => setTyped(typed.slice(0, -1))}
        corner={typed || !onRoll ? enter : rollKey(onRoll)}
      />
    </>
  );
}

const MOST_KEYS = 20;

interface AmountProps {
  least?: number;
  most?: number;
  value?: number;
  onNumber: (value: number) => void;
}

/** A number up to 20 is one tap, and any other is typed. */
export function AmountPad({ least = 0, most = 999, value, onNumber }: AmountProps): VNode {
  const [typing, setTyping] = useState(least > MOST_KEYS);
  const entered = (typed: number): void => {
    setTyping(least > MOST_KEYS);
    onNumber(typed);
  };
  if (typing) return <NumberPad onNumber={entered} />;
  const type = (): void => {
    shield();
    setTyping(true);
  };
  return (
    <div class="pad amounts">
      {Array.from({ length: Math.min(most, MOST_KEYS) - least + 1 }, (_, n) => least + n).map((each) => (
        <button
          type="button"
          key={each}
          aria-pressed={value === undefined ? undefined : each === value}
          onClick={() => onNumber(each)}
        >
          {each}
        </button>
      ))}
      {most > MOST_KEYS && <Key label={`Over ${MOST_KEYS}`} class="accent" onClick={type} />}
    </div>
  );
}

interface Props {
  dice: Dice;
  /** The dice last entered, shown until the next tap. */
  last?: string;
  onTotal: (total: number) => void;
  onRoll: () => void;
}

function PercentilePad({ last, onTotal, onRoll }: Props): VNode {
  const [tens, setTens] = useState<number>();
  const tap = (digit: number): void => {
    setTens(tens === undefined ? digit : undefined);
    if (tens !== undefined) onTotal(tens * 10 + digit || 100);
  };
  const shown = `${tens ?? last?.padStart(2, '0').slice(-2) ?? ''}`;
  return (
    <>
      <p class="readout" aria-live="polite">
        <span>{shown[0]}</span>
        <span>{shown[1]}</span>
      </p>
      <Digits onDigit={tap} onErase={() => setTens(undefined)} corner={rollKey(onRoll)} />
    </>
  );
}

/** d100 is two taps, a short range of totals is one, and anything else is typed. */
export function DicePad(props: Props): VNode {
  const { dice, onTotal, onRoll } = props;
  const totals = dice.count * (dice.sides - 1) + 1;
  if (isPercentile(dice)) return <PercentilePad {...props} />;
  if (totals > MOST_KEYS) return <NumberPad onNumber={onTotal} onRoll={onRoll} />;
  return (
    <div class={`pad totals across-${totals > 16 ? 5 : totals > 6 ? 4 : 3}`}>
      {Array.from({ length: totals }, (_, n) => dice.count + n).map((total) => (
        <Key key={total} label={total} onClick={() => onTotal(total)} />
      ))}
      {rollKey(onRoll)}
    </div>
  );
}

import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import encodeQR from 'qr';

/** Past this, one phone's camera cannot read the squares off another's screen. */
const MOST_CHARACTERS = 1200;

export function QrCode({ text }: { text: string }): VNode {
  const squares = useMemo(
    () => (text.length > MOST_CHARACTERS ? [] : encodeQR(text, 'raw', { ecc: 'low', border: 4 })),
    [text],
  );
  if (!squares.length) return <p class="hint">This is too long for a QR code. Send the link instead.</p>;
  const path = squares.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg
      class="qr"
      role="img"
      aria-label="QR code"
      viewBox={`0 0 ${squares.length} ${squares.length}`}
      shape-rendering="crispEdges"
    >
      <path d={path} />
    </svg>
  );
}

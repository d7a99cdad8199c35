import { DIE, MOST_IN_A_SEAL } from '../controls/runes/Seal.tsx';
import type { Telling } from './telling.ts';

// The picture is drawn stroke by stroke, as the page may load no image that it has made itself.

const WIDTH = 1080;
const MARGIN = 70;
const SEAL = { y: 300, radius: 210 };
const GRID = 24;

const CRACK = 'M30-215L-5-110 35-40-25 30 15 110-25 215';

type Pen = CanvasRenderingContext2D;

const styled = (name: string): string => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

function drawSeal(pen: Pen, { runes, verdict }: Telling): void {
  const { y, radius } = SEAL;
  const shown = runes?.length ? runes.slice(0, MOST_IN_A_SEAL) : [{ path: DIE, tint: undefined }];
  const cracked = verdict?.tone === 'bad';
  const colour = styled(cracked ? 'bad' : (shown.find(({ tint }) => tint)?.tint ?? 'accent'));
  const ring = (size: number, width: number, alpha: number, dashes: number[] = []): void => {
    Object.assign(pen, { lineWidth: width, globalAlpha: alpha });
    pen.setLineDash(dashes);
    pen.beginPath();
    pen.arc(0, 0, size, 0, 2 * Math.PI);
    pen.stroke();
  };
  pen.save();
  pen.translate(WIDTH / 2, y);
  pen.strokeStyle = colour;
  const kindled = verdict?.tone === 'best' || verdict?.tone === 'good';
  Object.assign(pen, { shadowColor: colour, shadowBlur: kindled ? 50 : 0 });
  ring(radius, 7, 1);
  Object.assign(pen, { shadowBlur: 0, fillStyle: colour, globalAlpha: 0.12 });
  pen.fill();
  ring(radius - 32, 16, 0.5, [3, (2 * Math.PI * (radius - 32)) / 48 - 3]);
  pen.setLineDash([]);
  Object.assign(pen, { globalAlpha: 1, strokeStyle: styled('ground') });
  if (cracked) pen.stroke(new Path2D(CRACK));

  const size = [190, 140][shown.length - 1] ?? 115;
  Object.assign(pen, { lineWidth: 1.5, lineCap: 'round', lineJoin: 'round' });
  for (const [n, { path, tint }] of shown.entries()) {
    const alone = n === shown.length - 1 && n % 2 === 0;
    pen.resetTransform();
    pen.translate(
      WIDTH / 2 + size * (alone ? -0.5 : (n % 2) - 1),
      y + size * (shown.length > 2 ? Math.floor(n / 2) - 1 : -0.5),
    );
    pen.scale(size / GRID, size / GRID);
    pen.strokeStyle = styled(tint ?? 'ink');
    pen.stroke(new Path2D(path));
  }
  pen.restore();
}

/** A word that is too long for a line of its own is squeezed as it is drawn. */
function wrapped(pen: Pen, text: string): string[] {
  const lines: string[] = [];
  for (const word of text.match(/\S+/g) ?? []) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && pen.measureText(longer).width <= WIDTH - 2 * MARGIN) lines.splice(-1, 1, longer);
    else lines.push(word);
  }
  return lines;
}

/** The picture has the colours that the phone is showing, and is as tall as its words need. */
export function drawPicture(canvas: HTMLCanvasElement, telling: Telling): void {
  const pen = canvas.getContext('2d');
  if (!pen) return;
  const { who, title, verdict, headline, details } = telling;
  const [serif, sans] = [styled('serif'), 'system-ui, sans-serif'];
  let y = SEAL.y + SEAL.radius + 30;
  const set = (text: string, size: number, face: string, colour: string, before: number) => {
    const font = `${face === serif ? 700 : 400} ${size}px ${face}`;
    pen.font = font;
    if (text) y += before;
    return wrapped(pen, text).map((line) => {
      y += size * 1.25;
      return { line, y, font, fillStyle: styled(colour) };
    });
  };
  const lines = [
    set(verdict?.text ?? '', 60, serif, verdict && verdict.tone !== 'plain' ? verdict.tone : 'soft', 0),
    set(headline, headline.length > 60 ? 54 : 80, serif, 'ink', 10),
    set(`${who} · ${title}`, 40, sans, 'ink', 24),
    ...details.map((text) => set(text, 36, sans, 'soft', 8)),
    set('Runehand', 34, serif, 'accent', 50),
  ].flat();
  Object.assign(canvas, { width: WIDTH, height: y + MARGIN });
  pen.fillStyle = styled('ground');
  pen.fillRect(0, 0, WIDTH, canvas.height);
  drawSeal(pen, telling);
  for (const { line, y, ...look } of lines)
    Object.assign(pen, look, { textAlign: 'center' }).fillText(line, WIDTH / 2, y, WIDTH - 2 * MARGIN);
}

import { Unreadable } from '../engine/schema.ts';
export const notText = (text: string, at: number): string =>
  `Line ${text.slice(0, at).split('\n').length} is not plain UTF-8 text. Save the file as UTF-8, or paste its text.`;

export function mustBeText(text: string): void {
  const at = text.search(/[^\P{Cc}\s]|\ufffd/u);
  if (at >= 0) throw new Unreadable(notText(text, at));
}

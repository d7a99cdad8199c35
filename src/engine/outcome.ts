import type { Account, Foiled, Line, Outcome, Tone } from './account.ts';
import { capital } from './words.ts';

// Outcomes become the words of a verdict here, and nowhere else.

export const TONES: Record<Outcome['counts'], Tone> = {
  critical: 'best',
  success: 'good',
  failure: 'plain',
  fumble: 'bad',
};

const WORST_FIRST: Tone[] = ['bad', 'plain', 'good', 'best'];

export const isSuccess = ({ counts }: Outcome): boolean => counts === 'critical' || counts === 'success';

export const cameToNothing = (foiled?: Foiled): boolean => foiled !== undefined && foiled !== 'resisted in part';

/** "Success, resisted". Several read "Success: Fire Bolt; Failure: Stupefy", in the tone of the worst. */
export function verdictOf(outcomes: Outcome[]): Account['verdict'] {
  const tones = outcomes.map(({ counts, foiled }) => (foiled ? 'plain' : TONES[counts]));
  const each = outcomes.map(
    ({ level, foiled, spell }) =>
      `${level}${foiled ? `, ${foiled}` : ''}${spell && outcomes.length > 1 ? `: ${spell.name}` : ''}`,
  );
  return { text: each.join('; '), tone: WORST_FIRST.find((tone) => tones.includes(tone)) ?? 'plain' };
}

export const hasCast = ({ outcomes = [] }: Account, id: number): boolean =>
  outcomes.some(({ spell }) => spell?.id === id);

/** An account no longer tells what a spell would have done, once that has come to nothing. */
export function withFoiled(account: Account, id: number, foiled: Foiled): Account {
  const outcomes = (account.outcomes ?? []).map((outcome) =>
    outcome.spell?.id === id && isSuccess(outcome) ? { ...outcome, foiled } : outcome,
  );
  const promised = (line: Line): boolean =>
    line.kind === 'text' && line.spell === id && (line.tone === 'good' || line.tone === 'best');
  const lines = account.lines.filter((line) => !(cameToNothing(foiled) && promised(line)));
  return { ...account, outcomes, lines, verdict: verdictOf(outcomes) };
}

/** "Fire Bolt: 7 damage, head; Stupefy: resisted" */
export const jointHeadline = (parts: { name?: string; headline?: string }[]): string =>
  capital(parts.flatMap(({ name, headline }) => (headline ? `${name ? `${name}: ` : ''}${headline}` : [])).join('; '));

/** An account that has been told already needs a new headline too. */
export function foiledLater(account: Account, id: number, foiled: Foiled): Account {
  const headline = foiled === 'lost' ? 'lost before it went off' : foiled;
  // An aside says when the spell goes off.
  const { outcomes = [], ...told } = withFoiled(
    foiled === 'lost' ? { ...account, aside: undefined } : account,
    id,
    foiled,
  );
  if (!cameToNothing(foiled)) return { ...told, outcomes };
  if (outcomes.length < 2) return { ...told, outcomes, headline: capital(headline) };
  const retold = outcomes.map((each) =>
    each.spell?.id === id ? { ...each, spell: { ...each.spell, headline } } : each,
  );
  return { ...told, outcomes: retold, headline: jointHeadline(retold.flatMap(({ spell }) => spell ?? [])) };
}

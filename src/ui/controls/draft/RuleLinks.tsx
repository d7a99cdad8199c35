import type { VNode } from 'preact';
import { ruleLink } from '../../core/route.ts';

/** What is in brackets stays whole. Several rolls' sums may be joined by semicolons. */
export const termsIn = (arithmetic: string): string[] =>
  [...new Set(arithmetic.split(/; | (?=[+−] )(?![^(]*\))/))].filter(Boolean);

/** Each term of a sum, such as "Mastery 40 + skill 70 − ENC 12", as a link to its rule. */
export function TermLinks({ arithmetic }: { arithmetic: string }): VNode {
  return (
    <fieldset class="chips">
      <legend>Tap a term for its rule</legend>
      {termsIn(arithmetic).map((term) => (
        <a key={term} class="button" href={ruleLink(term)}>
          {term}
        </a>
      ))}
    </fieldset>
  );
}

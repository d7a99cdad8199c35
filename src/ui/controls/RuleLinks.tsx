import type { VNode } from 'preact';
import { ruleLink } from '../core/rule-link.ts';

/** Each term of a sum, such as "Mastery 40 + skill 70 − ENC 12", as a link to its rule. */
export function TermLinks({ arithmetic }: { arithmetic: string }): VNode {
  return (
    <nav class="chips" aria-label="The rule for each term">
      {arithmetic.split(/ (?=[+−] )/).map((term, n) => (
        <a key={n} class="button" href={ruleLink(term)}>
          {term}
        </a>
      ))}
    </nav>
  );
}

import type { VNode } from 'preact';
import type { WrittenTerm } from '../../../worker/types.ts';
import { ruleLink } from '../../core/route.ts';
import { Link } from '../layout/Buttons.tsx';

/** Each term of a sum, as a link to its rule. A term that several rolls share is shown once. */
export function TermLinks({ terms }: { terms: WrittenTerm[] }): VNode {
  const topics = new Map(terms.map(({ text, topic }) => [text, topic]));
  return (
    <fieldset class="chips">
      <legend>Tap a term for its rule</legend>
      {[...topics].map(([term, topic]) => (
        <Link key={term} label={term} href={ruleLink(term, topic)} />
      ))}
    </fieldset>
  );
}

import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Search } from '../controls/fields/Search.tsx';
import { Quiet } from '../controls/layout/Buttons.tsx';
import { Page } from '../controls/layout/Page.tsx';
import { GUIDE, useView } from '../core/modules.ts';
import { edit, route } from '../core/route.ts';
import { usePractised, useTraditions } from '../core/screens.ts';
import { type Answer, answersIn, bestAnswers } from './answers.ts';
import { TopicCard } from './TopicCard.tsx';

const LONGEST_SEARCH = 400;

const keyOf = ({ chapter, title }: Answer): string => `${chapter}: ${title}`;

export function Guide(): VNode {
  const { q = '', all, topic } = route.value.params;
  const wanted = q.slice(0, LONGEST_SEARCH).trim();
  const traditions = useTraditions();
  const mine = usePractised().flatMap(({ name, baseGames }) => [name, ...baseGames]);
  const every = all === '1' || !mine.length;
  const loaded = useView(GUIDE, 'chapters', { every });
  const indexed = useMemo(() => answersIn(loaded ?? []), [loaded]);
  const answers = indexed.filter(({ chapter }) => every || mine.includes(chapter));
  const chapters = [...new Set(answers.map(({ chapter }) => chapter))];
  // The topic that was linked to keeps its place while others are opened.
  const linked = useMemo(() => topic, [wanted]);
  const found = wanted ? bestAnswers(answers, wanted, linked) : answers;
  const named = topic ? found.find((answer) => answer.id === topic || keyOf(answer) === topic) : undefined;
  const open = named ?? (wanted ? found[0] : undefined);

  // A new search starts from the top, and Back returns to the topic that was being read.
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (named && (!wanted || named !== found[0])) list.current?.querySelector('[open]')?.scrollIntoView();
    else list.current?.parentElement?.scrollTo(0, 0);
  }, [wanted, every, chapters.length]);

  const card = (answer: Answer): VNode => (
    <TopicCard
      key={`${keyOf(answer)}/${wanted}`}
      answer={answer}
      wanted={wanted}
      open={answer === open}
      onToggle={(opened) => edit({ topic: opened ? keyOf(answer) : null })}
    />
  );
  const search = (
    <Search
      label="Search the rules"
      placeholder="A rule, a rune or a word"
      value={q}
      onChange={(typed) => edit({ q: typed || null, topic: null })}
    />
  );
  return (
    <Page title="How it works" foot={search}>
      <div ref={list} class="stack">
        <p role="status" class={found.length ? 'unseen' : undefined}>
          {loaded &&
            wanted &&
            (found[0] ? `Best answer: ${found[0].title}` : 'No rule here has those words. Try others.')}
        </p>
        {wanted
          ? found.map(card)
          : chapters.map((name) => (
              <section key={name} class="stack chapter">
                <h2>
                  {name}
                  <small>{traditions.find((each) => each.name === name)?.credit ?? 'The base game'}</small>
                </h2>
                <p class="hint">{loaded?.find((each) => each.name === name)?.about}</p>
                {answers.filter(({ chapter }) => chapter === name).map(card)}
              </section>
            ))}
        {loaded && mine.length > 0 && (
          <Quiet
            label={every ? 'Only my traditions' : 'Look in every tradition'}
            onClick={() => edit({ all: every ? null : '1', topic: null })}
          />
        )}
        {loaded && <p class="hint">The words and rulings are ours, not the authors’. Your GM has the last word.</p>}
      </div>
    </Page>
  );
}

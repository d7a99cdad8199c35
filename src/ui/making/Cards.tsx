import { Fragment, type VNode } from 'preact';
import type { Introduced } from '../../worker/types.ts';
import { Page } from '../controls/layout/Page.tsx';
import { Quiet } from '../controls/layout/Quiet.tsx';
import { RowText } from '../controls/layout/RowText.tsx';
import { trySamples } from '../controls/layout/WaysToStart.tsx';
import { go } from '../core/route.ts';
import { useTraditions } from '../core/screens.ts';
import { stepLink, waitingPack } from './waiting-pack.ts';

export function Cards({ introductions }: { introductions: Record<string, Introduced | undefined> }): VNode {
  const traditions = useTraditions();
  const next = waitingPack() ?? '#/';
  return (
    <Page title="Whose rules does your table use?">
      {[...new Set(traditions.map(({ game }) => game))].map((game) => {
        const kin = traditions.filter((each) => each.game === game);
        return (
          <Fragment key={game.id}>
            <h2 class="label games">{[...new Set(kin.flatMap(({ baseGames }) => baseGames))].join(' and ')}</h2>
            {kin.map(({ id, name }) => {
              const about = introductions[id];
              return (
                <div key={id} class="tradition">
                  <a class="row" href={stepLink(id)}>
                    <RowText name={name} note={about?.like ?? ''} runes={about?.seal} />
                  </a>
                  {about && (
                    <Quiet label="Try it" name={`Try it: ${name}`} onClick={() => trySamples(() => go(next), id)} />
                  )}
                </div>
              );
            })}
          </Fragment>
        );
      })}
      <a class="button second" href="#/import">
        I have a sheet to paste
      </a>
    </Page>
  );
}

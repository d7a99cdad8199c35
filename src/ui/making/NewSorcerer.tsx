import type { VNode } from 'preact';
import { Page } from '../controls/layout/Page.tsx';
import { useView } from '../core/answers.ts';
import { COMMON } from '../core/modules.ts';
import { route } from '../core/route.ts';
import { type TraditionScreens, usePractised, useTraditions } from '../core/screens.ts';
import { addStyles } from '../core/styles.ts';
import styles from '../styles/making.css?inline';
import { Cards } from './Cards.tsx';
import { Outline } from './Outline.tsx';
import { waitingPack } from './waiting-pack.ts';

addStyles(styles);

function RunesAndSpells({ tradition: { Skills, Start = Skills } }: { tradition: TraditionScreens }): VNode {
  const pack = waitingPack();
  const foot = (
    <a class="button main" href={pack ?? '#/'}>
      {pack ? 'Now take the house pack' : 'Ready to cast'}
    </a>
  );
  return (
    <Page title="Your magic" foot={foot}>
      <Start />
      <a class="button quiet" href="#/sorcerer/edit">
        Correct a characteristic
      </a>
    </Page>
  );
}

export function NewSorcerer(): VNode | null {
  const step = route.value.path[1];
  const [practised] = usePractised();
  const picked = useTraditions().find(({ id }) => id === step);
  const introductions = useView(COMMON, 'introductions', null);
  if (step === 'skills' && practised) return <RunesAndSpells tradition={practised} />;
  if (!introductions) return null;
  return picked ? (
    <Outline tradition={picked} about={introductions[picked.id]} />
  ) : (
    <Cards introductions={introductions} />
  );
}

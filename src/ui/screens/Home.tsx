import type { VNode } from 'preact';
import { playing } from '../shell/rules.ts';
import { CastList } from './CastList.tsx';
import { Welcome } from './Welcome.tsx';

export function Home(): VNode {
  return playing.value ? <CastList /> : <Welcome />;
}

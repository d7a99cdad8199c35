import type { VNode } from 'preact';
import { lazy } from '../core/lazy.tsx';
import { playing, status } from '../core/worker.ts';
import { CastList } from './CastList.tsx';

const Welcome = lazy(async () => (await import('./Welcome.tsx')).Welcome);
const Trouble = lazy(async () => (await import('./Trouble.tsx')).Trouble);

export function Home(): VNode {
  const { trouble } = status.value ?? {};
  if (trouble && trouble.with !== 'storage') return <Trouble />;
  return playing.value ? <CastList /> : <Welcome />;
}

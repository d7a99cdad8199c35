import type { VNode } from 'preact';
import { unreachable } from '../../core/worker.ts';
import { NoStorage } from '../device/NoStorage.tsx';
import { DeadEnd, Empty } from './Page.tsx';
import { WaysToStart } from './WaysToStart.tsx';

/** Stands in for a screen that needs someone in play. */
export function NoSorcerer({ title }: { title: string }): VNode {
  if (unreachable.value) return <NoStorage why={unreachable.value} />;
  return (
    <Empty title={title} text="This needs a sorcerer in play. Make your own, or borrow Tim.">
      <WaysToStart />
    </Empty>
  );
}

/** Stands in for a screen of a tradition that nobody in play practises. */
export function NotPractised({ name }: { name: string }): VNode {
  if (unreachable.value) return <NoStorage why={unreachable.value} />;
  return (
    <DeadEnd
      title={name}
      text={`This needs a sorcerer of ${name} in play. One is among the samples.`}
      way="Go to the shelf"
      link="#/shelf"
    />
  );
}

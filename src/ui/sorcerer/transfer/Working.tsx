import { proxy } from 'comlink';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { OnProgress, Progress } from '../../../worker/types.ts';

/** Each call of `listen` gives the worker a fresh line on which to report some long work. */
export function useProgress(): [Progress | undefined, listen: () => OnProgress] {
  const [progress, setProgress] = useState<Progress>();
  const listen = (): OnProgress => {
    setProgress(undefined);
    return proxy((told: Progress) => setProgress(told));
  };
  return [progress, listen];
}

export function Working({ progress }: { progress?: Progress }): VNode {
  const text = progress ? `${progress.doing} the journal: ${progress.done} of ${progress.of} entries` : 'Working…';
  return (
    <p class="hint">
      {text}
      <progress key={!progress} aria-label={text} {...(progress && { max: progress.of, value: progress.done })} />
    </p>
  );
}

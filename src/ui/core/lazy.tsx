import { signal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { breakDown } from './worker.ts';

type Lazy<Props> = ((props: Props) => VNode | null) & { preload(): Promise<void> };

/** A component that is fetched when first shown. Until then it shows nothing: from the cache, that is a frame or so. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): Lazy<Props> {
  const loaded = signal<ComponentType<Props> | undefined>(undefined);
  let loading: Promise<void> | undefined;
  const preload = (): Promise<void> =>
    (loading ??= load().then((component) => {
      loaded.value = component;
    }, breakDown));
  const Loading = (props: Props): VNode | null => {
    preload();
    const Component = loaded.value;
    return Component ? <Component {...props} /> : null;
  };
  return Object.assign(Loading, { preload });
}

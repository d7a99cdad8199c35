import { signal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { breakDown } from './worker.ts';

type Lazy<Component> = Component & { preload(): Promise<void> };

/** A file's component is fetched when first shown. Until then it shows nothing: from the cache, that is a frame or so. */
export function lazy<File, Name extends keyof File>(load: () => Promise<File>, name: Name): Lazy<File[Name]> {
  const loaded = signal<ComponentType | undefined>(undefined);
  let loading: Promise<void> | undefined;
  const preload = (): Promise<void> =>
    (loading ??= load().then((file) => {
      loaded.value = file[name] as ComponentType;
    }, breakDown));
  const Loading = (props: object): VNode | null => {
    preload();
    const Component = loaded.value;
    return Component ? <Component {...props} /> : null;
  };
  return Object.assign(Loading, { preload }) as Lazy<File[Name]>;
}

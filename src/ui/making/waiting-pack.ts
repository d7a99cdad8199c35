import { route } from '../core/route.ts';

/** The link of a house pack that is waiting for a sorcerer to take it. */
export const waitingPack = (): string | undefined => /^#\/(import|backup)\b.*/.exec(route.value.params.then ?? '')?.[0];

/** A further step of making a sorcerer, which the pack waits through. */
export function stepLink(step: string): string {
  const pack = waitingPack();
  return `#/new/${step}${pack ? `?${new URLSearchParams([['then', pack]])}` : ''}`;
}

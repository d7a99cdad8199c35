import { route } from '../core/route.ts';

/** A house pack's link may be waiting for a sorcerer to take it. */
export const waitingPack = (): string | undefined => /^#\/(import|backup)\b.*/.exec(route.value.params.then ?? '')?.[0];

/** The pack waits through each step of making a sorcerer. */
export function stepLink(step: string): string {
  const pack = waitingPack();
  return `#/new/${step}${pack ? `?${new URLSearchParams([['then', pack]])}` : ''}`;
}

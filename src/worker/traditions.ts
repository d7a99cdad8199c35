import type { ReadableTradition } from '../sheet-reader/facts.ts';
import { grimoire } from '../traditions/grimoire/definition.ts';
import { lawAndChaos } from '../traditions/law-and-chaos/definition.ts';
import { runeFocus } from '../traditions/rune-focus/definition.ts';
import { runecraft } from '../traditions/runecraft/definition.ts';
import { sentences } from '../traditions/sentences/definition.ts';

/** The worker's list. The first one's sample goes into play. */
export const TRADITIONS: ReadableTradition[] = [lawAndChaos, sentences, grimoire, runecraft, runeFocus];

import { grimoire } from '../traditions/grimoire/screens/index.ts';
import { lawAndChaos } from '../traditions/law-and-chaos/screens/index.ts';
import { runeFocus } from '../traditions/rune-focus/screens/index.ts';
import { runecraft } from '../traditions/runecraft/screens/index.ts';
import { sentences } from '../traditions/sentences/screens/index.ts';
import type { TraditionScreens } from './core/screens.ts';

export const TRADITIONS: TraditionScreens[] = [lawAndChaos, sentences, grimoire, runecraft, runeFocus];

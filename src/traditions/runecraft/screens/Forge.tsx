import type { VNode } from 'preact';
import { Enchant } from '../../../games/gurps/screens/Enchant.tsx';
import { RULES } from './modules.ts';

export const Forge = (): VNode => <Enchant of={RULES} title="Runesmith’s enchantment" known="Rune" />;

import type { VNode } from 'preact';
import { Enchant } from '../../../games/gurps/screens/Enchant.tsx';

export const Forge = (): VNode => <Enchant of="runecraft" title="Runesmith’s enchantment" known="Rune" />;

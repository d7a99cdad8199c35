import type { VNode } from 'preact';
import { Enchant } from '../../../games/gurps/screens/Enchant.tsx';

export const Runed = (): VNode => <Enchant of="rune-focus" title="Runed enchantment" known="Spell" typed />;

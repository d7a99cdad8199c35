import type { VNode } from 'preact';
import { Enchant } from '../../../games/gurps/screens/Enchant.tsx';
import { RULES } from './modules.ts';

export const Runed = (): VNode => <Enchant of={RULES} title="Runed enchantment" known="Spell" typed />;

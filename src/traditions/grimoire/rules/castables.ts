import { linkTo } from '../../../engine/link.ts';
import { patched } from '../../../engine/params.ts';
import { counted, figure } from '../../../engine/words.ts';
import type { Castable } from '../../../sorcerer/castable.ts';
import { known } from '../../../sorcerer/castable.ts';
import { lastSetting } from '../../../sorcerer/shortcuts.ts';
import type { Sorcerer } from '../../../sorcerer/sorcerer.ts';
import { skillsOf } from '../state.ts';
import { locked, readDraft, SOURCES } from './draft.ts';
import { keyOf } from './spells.ts';
import { staffRows } from './staff.ts';

const spellRows = (sorcerer: Sorcerer): Castable[] =>
  skillsOf(sorcerer).spells.map((spell) => {
    const beyond = spell.kept === 'borrowed' && locked(sorcerer, spell);
    const row = known(keyOf(spell), spell.name, () => {
      const last = lastSetting(sorcerer, keyOf(spell));
      // The spell may be kept elsewhere by now.
      const moved = last?.from !== 'memory' && last?.from !== spell.kept;
      const params = last ? patched(last, moved ? { from: null } : {}) : { levels: '1', ranks: '0', actions: '0' };
      const { levels, ranks, actions, from, chance } = readDraft(sorcerer, spell, params);
      const setting = [
        `${last ? 'again: ' : ''}level ${levels} of ${spell.levels}`,
        actions && counted(actions, 'extra action'),
        ranks && `${ranks} extra SR`,
        `from ${SOURCES[from].toLowerCase()}`,
      ]
        .filter(Boolean)
        .join(', ');
      return {
        runes: [],
        note: beyond ? `needs Sorcery over ${spell.deciphered}%` : setting,
        figure: beyond ? '–' : `${figure(chance.total)}%`,
        link: linkTo(`grimoire/${spell.id}`, params),
      };
    });
    return beyond ? { ...row, group: 'beyond' } : row;
  });

export const castables = (sorcerer: Sorcerer): Castable[] => [...spellRows(sorcerer), ...staffRows(sorcerer)];

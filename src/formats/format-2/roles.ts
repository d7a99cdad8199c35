import { DESCRIBED, RECOVER_ENERGY } from '../../games/gurps/body/roles.ts';
import type { Role } from '../../sorcerer/model/descriptions.ts';
import { roleCalled } from '../../sorcerer/model/roles.ts';
import { type Sorcerer, withSheet } from '../../sorcerer/model/sorcerer.ts';
import type { Named } from '../../sorcerer/model/state.ts';
import { skillRoles } from '../../sorcerer/sheet/skills.ts';
import { HELPFUL } from '../../traditions/grimoire/state.ts';
import { SMITHS_CRAFTS } from '../../traditions/runecraft/state.ts';

/** Format 2 knew these by their names. One that has been renamed since has its first name in its id. */
function withRolesIn<T>(owner: T, list: string, roles: readonly Role[]): T {
  const items = (owner as Record<string, Named[] | undefined> | undefined)?.[list]?.map((item) => {
    const found = roleCalled(roles, item.name) ?? roleCalled(roles, item.id.split('_')[0] ?? '');
    return found ? { ...item, role: found.id } : item;
  });
  return items ? { ...owner, [list]: items } : owner;
}

export function withRolesGiven(sorcerer: Sorcerer): Sorcerer {
  const { body, skills } = sorcerer.sheet;
  const { grimoire, runecraft } = skills;
  return withSheet(sorcerer, {
    body: withRolesIn(withRolesIn(body, 'skills', skillRoles(sorcerer)), 'spells', [RECOVER_ENERGY, ...DESCRIBED]),
    skills: {
      ...skills,
      ...(grimoire ? { grimoire: withRolesIn(grimoire, 'spells', HELPFUL) } : {}),
      ...(runecraft ? { runecraft: withRolesIn(runecraft, 'crafts', SMITHS_CRAFTS) } : {}),
    },
  });
}

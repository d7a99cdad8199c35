import type { VNode } from 'preact';
import { Compose } from '../../controls/Compose.tsx';
import { useDraft } from '../../controls/foresight.ts';
import { LinkChoice, LinkNumber, LinkText } from '../../controls/LinkFields.tsx';
import { Title } from '../../controls/Page.tsx';
import { Select } from '../../controls/Select.tsx';
import { AsProject } from '../../downtime/AsProject.tsx';
import { intent } from '../../flow/commands.ts';
import { edit, route } from '../../shell/route.ts';
import { playing } from '../../shell/rules.ts';
import { Modifiers } from './Modifiers.tsx';

export const PACES = { quick: 'Quick: 100 an hour', slow: 'Slow: 1 a day' };

export function Enchant(): VNode | null {
  const { path, params } = route.value;
  const smith = path[1] === 'runesmith';
  const chapter = smith ? 'runecraft' : 'rune-focus';
  const view = useDraft(chapter, 'enchantPreview');
  if (!view) return null;
  const inPlay = playing.value?.game === 'gurps';
  const picked = view.options.find(({ id }) => id === view.name);
  const spells = smith ? view.options : [{ id: '', label: 'Typed below' }, ...view.options];
  return (
    <Compose
      compact
      head={<Title>{smith ? 'Runesmith’s enchantment' : 'Runed enchantment'}</Title>}
      forecast={view}
      dice="3d6"
      what={inPlay ? intent(chapter, 'enchant', params) : undefined}
    >
      {view.options.length > 0 && (
        <Select
          label={smith ? 'Rune' : 'Spell'}
          options={spells}
          value={picked?.id ?? ''}
          onPick={(spell) => edit({ spell: spell || null, skill: null })}
        />
      )}
      <div class="fields two">
        {!picked && !smith && <LinkText label="Enchantment" param="spell" />}
        {!(smith && inPlay) && (
          <LinkNumber label="Skill" param="skill" most={99} placeholder={`${view.target.terms[0]?.value}`} />
        )}
        <LinkNumber label="Energy, as listed" param="energy" least={1} most={1_000_000} placeholder="100" />
        {inPlay && <LinkNumber label="FP that I put in" param="own" placeholder="0" />}
      </div>
      <LinkChoice name="Pace" param="pace" options={PACES} />
      {view.items.length > 0 && (
        <Select
          label="On"
          options={[{ id: '', label: 'A new item' }, ...view.items]}
          value={`${view.thing?.id ?? ''}`}
          onPick={(thing) => edit({ thing: thing || null })}
        />
      )}
      {inPlay && !view.thing && <LinkText label="The new item’s name" param="item" placeholder={view.item} />}
      <div class="links">
        <Modifiers />
        {inPlay && <AsProject to={`${chapter}/enchant`} />}
      </div>
    </Compose>
  );
}

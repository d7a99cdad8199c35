import type { VNode } from 'preact';
import { Compose } from '../../../ui/controls/draft/Compose.tsx';
import { Select } from '../../../ui/controls/fields/Choice.tsx';
import { LinkChoice, LinkNumber, LinkText } from '../../../ui/controls/fields/LinkFields.tsx';
import { Title } from '../../../ui/controls/layout/Page.tsx';
import { useDraft } from '../../../ui/core/drafts.ts';
import { intent, type Remote } from '../../../ui/core/modules.ts';
import { edit, route } from '../../../ui/core/route.ts';
import { playing } from '../../../ui/core/worker.ts';
import { AsProject } from '../../../ui/flow/AsProject.tsx';
import type { EnchantingModule } from '../definition.ts';
import { Modifiers } from './Modifiers.tsx';

export const SPEEDS = { quick: 'Quick: 100 an hour', slow: 'Slow: 1 a day' };

interface Props {
  of: Remote<EnchantingModule>;
  title: string;
  /** This labels what the sorcerer enchants with. */
  known: string;
  /** Any enchantment can be typed in, with its skill. Otherwise only those on the sheet will do. */
  typed?: boolean;
}

export function Enchant({ of, title, known, typed }: Props): VNode | null {
  const { params } = route.value;
  const view = useDraft(of, 'enchantPreview');
  if (!view) return null;
  const inPlay = playing.value?.game === 'gurps';
  const picked = view.options.find(({ id }) => id === view.picked);
  const spells = typed ? [{ id: '', label: 'Typed below' }, ...view.options] : view.options;
  return (
    <Compose
      compact
      head={<Title>{title}</Title>}
      forecast={view}
      dice="3d6"
      what={inPlay ? intent(of, 'enchant', params) : undefined}
    >
      {view.options.length > 0 && (
        <Select
          label={known}
          options={spells}
          value={picked?.id ?? ''}
          onChange={(spell) => edit({ spell: spell || null, skill: null })}
        />
      )}
      <div class="fields two">
        {!picked && typed && <LinkText label="Enchantment" param="spell" />}
        {(typed || !inPlay) && (
          <LinkNumber label="Skill" param="skill" most={99} placeholder={`${view.target.terms[0]?.value}`} />
        )}
        <LinkNumber label="Energy, as listed" param="energy" least={1} most={1_000_000} placeholder="100" />
        {inPlay && <LinkNumber label="FP that I put in" param="own" placeholder="0" />}
      </div>
      <LinkChoice name="Pace" param="pace" options={SPEEDS} />
      {view.items.length > 0 && (
        <Select
          label="On"
          options={[{ id: '', label: 'A new item' }, ...view.items]}
          value={`${view.thing?.id ?? ''}`}
          onChange={(thing) => edit({ thing: thing || null })}
        />
      )}
      {inPlay && !view.thing && <LinkText label="The new item’s name" param="item" placeholder={view.item} />}
      <div class="links">
        <Modifiers />
        {inPlay && <AsProject to={`${of}/enchant`} />}
      </div>
    </Compose>
  );
}

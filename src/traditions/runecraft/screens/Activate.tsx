import type { VNode } from 'preact';
import { Modifiers } from '../../../games/gurps/screens/Modifiers.tsx';
import { GURPS_RULES } from '../../../games/gurps/screens/modules.ts';
import { PayFrom } from '../../../games/gurps/screens/SpellDials.tsx';
import { Compose } from '../../../ui/controls/draft/Compose.tsx';
import { OnWhom } from '../../../ui/controls/draft/OnWhom.tsx';
import { PinnedTitle } from '../../../ui/controls/draft/PinnedTitle.tsx';
import { LinkChoice, LinkNumber, LinkText } from '../../../ui/controls/fields/LinkFields.tsx';
import { Quiet } from '../../../ui/controls/layout/Buttons.tsx';
import { Title } from '../../../ui/controls/layout/Page.tsx';
import { Phrase } from '../../../ui/controls/runes/Phrase.tsx';
import { act, startAction } from '../../../ui/core/commands.ts';
import { useDraft } from '../../../ui/core/drafts.ts';
import { intent } from '../../../ui/core/modules.ts';
import { go, route } from '../../../ui/core/route.ts';
import { RULES } from './modules.ts';
import { DrawnPhrase, NEEDS, OtherRunes, PhraseEditor } from './PhraseEditor.tsx';

export function Activate(): VNode | null {
  const { params } = route.value;
  const view = useDraft(RULES, 'activatePreview');
  if (!view) return null;
  const { carried, thing, calculator, inscription } = view;
  const head = carried ? (
    <PinnedTitle name={carried.name} of={view} />
  ) : (
    <>
      <Title hidden>Activate</Title>
      <DrawnPhrase view={view} />
    </>
  );
  const what = calculator ? undefined : intent(RULES, 'activate', params);
  return (
    <Compose
      runes={view.phrase}
      says={inscription.says}
      compact={!carried}
      head={head}
      forecast={view}
      dice="3d6"
      what={what}
      sure={inscription.needsLore ? undefined : 'Activate'}
    >
      {carried ? (
        <Phrase runes={view.phrase} />
      ) : (
        <>
          <LinkChoice name="Inscribed by" param="by" options={{ other: 'Someone else’s', me: 'My own' }} />
          <PhraseEditor view={view} />
          <LinkChoice name="It is" param="form" options={{ scroll: 'A scroll', item: 'An item' }} />
          {thing.form === 'item' && <LinkChoice name="To activate" param="needs" options={NEEDS} />}
        </>
      )}

      <p>
        {view.does} <small>{view.energySum}</small>
      </p>
      <PayFrom paying={view.paying} />
      {calculator && (
        <div class="fields two">
          <LinkNumber label="Rune Lore" param="lore" most={99} placeholder="12" />
          {params.by === 'me' && <LinkNumber label="Runes at 15 or more" param="mastered" most={12} placeholder="0" />}
        </div>
      )}
      {!carried && !calculator && (
        <div class="heading">
          <LinkText label="Called" param="name" />
          <Quiet
            label="Put it in the satchel"
            onClick={() => act(intent(RULES, 'keepFound', params), { after: () => go('#/satchel') })}
          />
        </div>
      )}
      <div class="links">
        <OnWhom aim={view.aim} />
        {!carried && <OtherRunes view={view} />}
        <Modifiers />
        {carried && <Quiet label="Give or edit" onClick={() => go(`#/satchel/${carried.id}`)} />}
        {!carried && !calculator && (
          <Quiet label="Read runes" onClick={() => startAction(intent(GURPS_RULES, 'readRunes', {}))} />
        )}
      </div>
    </Compose>
  );
}

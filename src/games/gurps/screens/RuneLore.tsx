import type { VNode } from 'preact';
import { useView } from '../../../ui/core/answers.ts';
import { intent } from '../../../ui/core/modules.ts';
import { GURPS_RULES } from './modules.ts';
import { RatingField } from './RatingField.tsx';

export function RuneLore(): VNode | null {
  const view = useView(GURPS_RULES, 'sheet', null);
  if (!view) return null;
  return (
    <>
      <RatingField
        label="Rune Lore"
        by="level"
        rating={view.body.runeLore}
        level={view.runeLore}
        save={(runeLore) => intent(GURPS_RULES, 'setDetails', { runeLore })}
      />
      {!view.runeLore && <p class="warning">Type your Rune Lore. No rune can be used without it.</p>}
    </>
  );
}

import type { VNode } from 'preact';
import { useView } from '../../../ui/core/answers.ts';
import { startAction } from '../../../ui/core/commands.ts';
import { intent } from '../../../ui/core/modules.ts';
import { D100_RULES } from './modules.ts';

export function EndAdventure(): VNode | null {
  const ticks = useView(D100_RULES, 'ticks', null);
  if (!ticks) return null;
  return (
    <>
      <button
        type="button"
        class="second"
        disabled={!ticks.length}
        onClick={() => startAction(intent(D100_RULES, 'endAdventure', null))}
      >
        End the adventure
      </button>
      <p class="hint">{ticks.join(' · ') || 'Nothing is ticked. A spell that works earns an experience roll here.'}</p>
    </>
  );
}

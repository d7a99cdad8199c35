import type { VNode } from 'preact';
import type { Offer } from '../../worker/types.ts';
import { Button } from '../controls/layout/Buttons.tsx';
import { Icon } from '../controls/runes/Glyphs.tsx';

const DIE = 'M5 5h14v14H5zM9 9h.1M15 9h.1M12 12h.1M9 15h.1M15 15h.1';

export function Offers({
  offers,
  onTake,
}: {
  offers: Offer[];
  onTake: (id: string, appRolls: boolean) => void;
}): VNode {
  return (
    <div class="offers">
      {offers.map(({ id, label, rolls }) => (
        <div key={id} class="pair">
          <Button label={label} onClick={() => onTake(id, false)} />
          {rolls && (
            <button
              type="button"
              class="icon"
              aria-label={`Let the app roll ${label}`}
              onClick={() => onTake(id, true)}
            >
              <Icon path={DIE} />
            </button>
          )}
        </div>
      ))}
    </div>
  );
}

import type { VNode } from 'preact';
import { Button } from '../../../ui/controls/layout/Buttons.tsx';
import type { SkillsView } from '../definition.ts';

type Species = SkillsView['species'][number];

interface Props {
  species: readonly Species[];
  picked: (species: Species) => boolean;
  onPick: (species: Species) => void;
}

export function SpeciesChips({ species, picked, onPick }: Props): VNode {
  return (
    <div class="chips">
      {species.map((each) => (
        <Button key={each.name} label={each.name} aria-pressed={picked(each)} onClick={() => onPick(each)} />
      ))}
    </div>
  );
}

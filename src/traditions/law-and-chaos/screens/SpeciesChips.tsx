import type { VNode } from 'preact';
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
        <button type="button" key={each.name} aria-pressed={picked(each)} onClick={() => onPick(each)}>
          {each.name}
        </button>
      ))}
    </div>
  );
}

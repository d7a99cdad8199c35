import type { VNode } from 'preact';
import type { CastingView, Patch } from '../../../worker/types.ts';
import { Choice } from '../../controls/Choice.tsx';
import { Cautions, OddsBar, Pin, RollButtons } from '../../controls/Draft.tsx';
import { FigureButton } from '../../controls/Figure.tsx';
import { Glyphs } from '../../controls/Glyphs.tsx';
import { Scroll, Title } from '../../controls/Page.tsx';
import { Stepper } from '../../controls/Stepper.tsx';
import { intent } from '../../flow/commands.ts';
import { lazy } from '../../shell/lazy.tsx';
import { edit, openSheet, route } from '../../shell/route.ts';
import { useView } from '../../shell/rules.ts';

const CastSheets = lazy(async () => (await import('./CastSheets.tsx')).CastSheets);
const SpellPage = lazy(async () => (await import('./SpellPage.tsx')).SpellPage);

function Quiet({ label, onClick }: { label: string; onClick: () => void }): VNode {
  return (
    <button type="button" class="quiet" onClick={onClick}>
      {label}
    </button>
  );
}

function Dials({ casting }: { casting: CastingView }): VNode {
  const { spell, prefix, species, target, targetNames, steppers } = casting;
  const aimed = spell.addsRunesOf === 'target' || spell.species !== undefined || target.length > 0;
  return (
    <>
      {aimed && (
        <button type="button" onClick={() => openSheet(`target:${prefix}`)}>
          On: {[species, targetNames].filter(Boolean).join(' · ') || 'name the species'}
        </button>
      )}
      {steppers.map((dial) => (
        <Stepper key={dial.param} dial={dial} />
      ))}
    </>
  );
}

function Alongside({ casting }: { casting: CastingView }): VNode {
  const { name, prefix, chance, cost, arithmetic, strongest } = casting;
  const own = Object.keys(route.value.params).filter((param) => param.startsWith(prefix));
  const dropped: Patch = Object.fromEntries(own.map((param) => [param, null]));
  return (
    <section class="stack">
      <h2>
        {name}: {chance ? `${chance}%` : 'impossible'}, {cost} MP <small>{arithmetic}</small>
      </h2>
      <Dials casting={casting} />
      <div class="links">
        {strongest && <Quiet label="Strongest" onClick={() => edit(strongest)} />}
        <Quiet label={`Leave out ${name}`} onClick={() => edit(dropped)} />
      </div>
    </section>
  );
}

export function Cast(): VNode | null {
  const { path, params, sheet } = route.value;
  const given = { spell: path[1] ?? '', params };
  const view = useView('law-and-chaos', 'preview', given);
  if (view === null) return <SpellPage id={given.spell} />;
  const [first, ...others] = view?.castings ?? [];
  if (!view || !first) return null;
  const { strongest } = first;
  return (
    <div class="screen">
      <div class="upper fixed">
        <div class="heading">
          <Title>{first.name}</Title>
          <Glyphs runes={first.runes} />
          <Pin pinKey={first.key} name={first.name} pinned={first.pinned} />
        </div>
        <div class="figures">
          <FigureButton name="Chance" class={first.chance ? 'chance' : 'chance none'} onClick={() => openSheet('odds')}>
            {first.chance ?? 'Impossible'}
            {first.chance && <small>%</small>}
          </FigureButton>
          <p>
            <output aria-label="Cost">{view.cost} MP</output> <small>{view.goesOff}</small> <small>{view.paidBy}</small>
          </p>
        </div>
        <p class="hint">{first.arithmetic}</p>
        <OddsBar odds={first.odds} />
        <p class="hint">
          {first.ranges}
          {view.with === 'chaos' && <b class="bad"> · lasting harm {view.harm}</b>}
        </p>
        <Cautions {...view} />
      </div>
      <div class="lower grows">
        <Scroll class="dials">
          <Choice
            name="Manipulate with"
            options={view.manipulations}
            value={view.with}
            onPick={(id) => edit({ with: id })}
          />
          <Dials casting={first} />
          <div class="links">
            {strongest && <Quiet label="Strongest" onClick={() => edit(strongest)} />}
            <Quiet label="Modifiers" onClick={() => openSheet('modifiers')} />
            {view.nextPrefix && <Quiet label="Add a spell" onClick={() => openSheet('alongside')} />}
          </div>
          {others.map((casting) => (
            <Alongside key={casting.prefix} casting={casting} />
          ))}
        </Scroll>
        <RollButtons what={intent('law-and-chaos', 'cast', given)} refused={view.refusals.length > 0} />
      </div>
      {sheet !== undefined && <CastSheets view={view} />}
    </div>
  );
}

import type { VNode } from 'preact';
import type {
  Choices,
  Doubt,
  SheetPreview as Preview,
  PreviewFigure,
  PreviewLine,
  UpdatePreview,
} from '../../../worker/types.ts';
import { wallTime } from '../../controls/device/wall-time.ts';
import { Check, Select } from '../../controls/fields/Choice.tsx';
import { NumberField, TextField } from '../../controls/fields/Fields.tsx';
import { Button, Quiet } from '../../controls/layout/Buttons.tsx';
import { Panel } from '../../controls/layout/Panel.tsx';
import { ShortList } from '../../controls/layout/ShortList.tsx';
import { route } from '../../core/route.ts';
import { useTraditions } from '../../core/screens.ts';
import { CorrectLine, KIND_NAMES } from './CorrectLine.tsx';
import { Changes } from './Packs.tsx';

const ROLES: Record<string, string> = {
  name: 'The name',
  rules: 'The rules',
  title: 'A title, left out',
  heading: 'A heading',
  wrapped: 'Read with the line above',
};

interface Props {
  sheet: Preview;
  update?: UpdatePreview;
  choices: Choices;
  onChange: (choices: Choices) => void;
}

function Updating({
  update: { among, slot, changes, kept, whyNot },
  onPick,
}: {
  update: UpdatePreview;
  onPick: (slot: string) => void;
}): VNode {
  const options = among.map((each) => ({
    id: each.slot,
    label: `${each.name}, ${each.inPlay ? 'in play' : `last played ${wallTime(each.lastPlayed)}`}`,
  }));
  return (
    <section class="card stack">
      <h2>{among.find((each) => each.slot === slot)?.name} is on your shelf</h2>
      {among.length > 1 && <Select label="Which one" options={options} value={slot} onChange={onPick} />}
      {whyNot ? <p>{whyNot}</p> : <Changes changes={changes} />}
      {kept.length > 0 && (
        <p class="hint">
          Not on this sheet, and kept: {kept.slice(0, 60).join(', ')}
          {kept.length > 60 && ' and more'}.
        </p>
      )}
      <p class="hint">
        Updating keeps their pools, effects, satchel, projects and journal, and can be undone. Import adds a second
        sorcerer.
      </p>
    </section>
  );
}

export function SheetPreview({ sheet, update, choices, onChange }: Props): VNode {
  const { name, traditions, guessed, doubts, figures, lines, summary } = sheet;
  const rules = useTraditions().map(({ id, name }) => ({ id, label: name }));
  const [first = '', ...others] = traditions;
  const correct = ({ values, mentions }: Pick<Choices, 'values' | 'mentions'>): void =>
    onChange({ ...choices, values: { ...choices.values, ...values }, mentions: { ...choices.mentions, ...mentions } });
  const field = ({ key, label, value }: PreviewFigure): VNode => (
    <NumberField
      key={key}
      label={label}
      least={key.startsWith('bonus') ? -999 : 0}
      most={9999}
      value={choices.values?.[key] === undefined ? value : choices.values[key]}
      onChange={(typed) => correct({ values: { [key]: typed } })}
    />
  );
  const doubt = ({ key, question, options, asks, answered }: Doubt): VNode => (
    <fieldset key={key} class={answered ? 'card stack' : 'card stack doubt'} aria-label={question}>
      <p>{question}</p>
      <div class="nudges outlined">
        {asks && figures[asks] && field(figures[asks])}
        {options.map(({ label, picked, sets }) => (
          <Button key={label} label={label} aria-pressed={picked} onClick={() => correct(sets)} />
        ))}
      </div>
    </fieldset>
  );

  // A figure has one field: among the doubts, or else on the first line that gives it.
  const homes = new Map<string, PreviewLine | undefined>(
    doubts.flatMap(({ asks }) => (asks ? [[asks, undefined]] : [])),
  );
  for (const line of lines) for (const key of line.figures) if (!homes.has(key)) homes.set(key, line);
  const panelOf = ({ mentions }: PreviewLine): string => `line:${mentions[0]?.key}`;
  const opened = lines.find((line) => panelOf(line) === route.value.panel);
  const shown = (line: PreviewLine, n: number): VNode => {
    const given = line.figures.flatMap((key) => figures[key] ?? []);
    const typed = given.filter(({ key, kind }) => homes.get(key) === line && kind !== 'trait');
    const made = [
      ...new Set(
        line.mentions.map((mention) => (mention.made === 'note' && choices.withoutNotes ? 'out' : mention.made)),
      ),
    ];
    const role = made.join() === 'out' && !line.mentions[0]?.correction && ROLES[line.role ?? ''];
    return (
      <div key={n} class="card stack">
        <div class="heading">
          <span class="words">
            <q>{line.label}</q>
            <small>
              {line.n > 0 && `Line ${line.n}: `}
              {role || made.map((each) => KIND_NAMES[each]).join(', ')}
            </small>
          </span>
          <Quiet label="Change" name={`Change ${line.n ? `line ${line.n}` : line.label}`} opens={panelOf(line)} />
        </div>
        {typed.length > 0 && (
          <div class="fields">
            <ShortList items={typed} most={45}>
              {field}
            </ShortList>
          </div>
        )}
        {given.map(
          (figure) =>
            !typed.includes(figure) &&
            figure.kind !== 'trait' && (
              <p key={figure.key} class="hint">
                {figure.label}: see above.
              </p>
            ),
        )}
        {typed.slice(0, 45).map(
          ({ key, label, remark }) =>
            remark && (
              <p key={key} class="warning">
                {label}: {remark}.
              </p>
            ),
        )}
        {given.length > 0 &&
          !choices.withoutNotes &&
          line.notes.map((note) => (
            <p key={note} class="hint">
              Note: {note}
            </p>
          ))}
      </div>
    );
  };
  // A few lines are enough for an update, which should not be asked for the rest.
  const partial = update !== undefined && doubts.filter((each) => each.forImport).length > 2;
  const asked = doubts.filter((each) => !(partial && each.forImport));
  const forImport = doubts.every((each) => each.forImport);
  const updating = update && <Updating update={update} onPick={(slot) => onChange({ ...choices, slot })} />;
  return (
    <>
      {forImport && updating}
      {doubts.length > 0 && <h2>{update && forImport ? 'To import it as someone new' : 'To settle first'}</h2>}
      {asked.slice(0, asked.findLastIndex((each) => each.answered) + 21).map(doubt)}
      {partial && <p class="hint">To import it as someone new, add every characteristic to the text.</p>}

      {!forImport && doubts.every((each) => each.answered || each.forImport) && updating}
      <h2>What was read</h2>
      <p class="hint">{summary} Correct any figure, or blank it to leave it out.</p>
      <TextField
        label="Name"
        value={choices.name ?? name}
        onChange={(typed) => onChange({ ...choices, name: typed })}
      />
      <Select
        label={guessed && !choices.rules ? 'Rules (our best guess)' : 'Rules'}
        options={rules}
        value={first}
        onChange={(id) => onChange({ ...choices, rules: id })}
      />
      {others.length > 0 && (
        <p class="hint">And {others.map((id) => rules.find((each) => each.id === id)?.label).join(' and ')}.</p>
      )}
      {lines.some(({ notes }) => notes.length) && (
        <Check
          label="Keep the rest as notes"
          value={!choices.withoutNotes}
          onChange={(on) => onChange({ ...choices, withoutNotes: !on })}
        />
      )}
      <ShortList items={lines} most={40}>
        {shown}
      </ShortList>
      {opened && (
        <Panel id={panelOf(opened)} title={opened.n ? `Line ${opened.n}` : opened.label}>
          <CorrectLine
            line={opened}
            names={sheet.names}
            mentions={choices.mentions ?? {}}
            onCorrect={(mentions) => correct({ mentions })}
          />
        </Panel>
      )}
    </>
  );
}

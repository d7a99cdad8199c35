import { expect } from 'vitest';
import { labelled } from '../../src/engine/account.ts';
import { params } from '../play.ts';
import { withSample } from './phone.ts';

/** Where a Cast list row leads: its module, the view that opens, and the action behind its button. */
const SCREENS = {
  cast: ['law-and-chaos', 'preview', 'cast'],
  sentence: ['sentences', 'preview', 'cast'],
  grimoire: ['grimoire', 'preview', 'cast'],
  magic: ['d100', 'otherPreview', 'castOther'],
  spell: ['gurps', 'spellPreview', 'castSpell'],
  focus: ['rune-focus', 'focusPreview', 'castWithRune'],
  activate: ['runecraft', 'activatePreview', 'activate'],
};

/** Nothing for a page with no draft, such as a staff's or an item's. */
export function draftAt(link) {
  const [path, query] = link.slice(2).split('?');
  const [screen, spell] = path.split('/').map(decodeURIComponent);
  if (!SCREENS[screen] || path === 'grimoire') return;
  const [of, view, action] = SCREENS[screen];
  return { of, view, action, given: spell ? { spell, params: params(query) } : params(query) };
}

/** All that a result says, but for what is struck out. */
export const told = ({ account }) =>
  account.lines
    .flatMap((line) => (line.text && line.kind !== 'answer' && line.tone !== 'void' ? labelled(line) : []))
    .join(' ');

export const labels = ({ offers }) => offers.map(({ label }) => label);

/** Somebody with a phone in their hand. `history` is every action that they have finished, with its answers. */
export function playerOf(phone) {
  const history = [];

  async function answering(start, [first, ...rest]) {
    let result = await phone.move({ start, reply: first === undefined ? undefined : { value: first } });
    for (const value of rest) if (!result.refusal) result = await phone.answer(value);
    expect(result.unsaved).toBeUndefined();
    return result;
  }

  function finished({ refusal, flow }) {
    expect(refusal).toBeUndefined();
    expect(flow?.question).toBeUndefined();
    return flow;
  }

  const player = {
    ...phone,
    history,
    view: phone.api.view,
    reload: () => playerOf(phone.reload()),
    sorcerer: async () => (await phone.saved()).sorcerer,

    /** It may be refused, or stop at a question. */
    tries: (of, action, given, ...values) => answering({ kind: 'new', intent: { of, action, given } }, values),
    async does(of, action, given, ...values) {
      const flow = finished(await player.tries(of, action, given, ...values));
      history.push({ intent: { of, action, given }, values });
      return flow;
    },
    /** Takes the follow-up whose label starts so, from the journal. */
    async takes(entry, label, ...values) {
      const { offers } = await phone.api.entry(entry);
      const offer = offers.find((each) => each.label.startsWith(label));
      expect(offer, `${label} among ${labels({ offers })}`).toBeDefined();
      return finished(await answering({ kind: 'offer', entry, offer: offer.id }, values));
    },
    corrects: (entry, key, ...values) => answering({ kind: 'correct', entry, key }, values),

    async rows() {
      return (await phone.api.castList('', 1000)).groups.flatMap(({ rows }) => rows);
    },
    row: async (name) => (await player.rows()).find((row) => row.name === name),
    pins: async (name) => player.does('common', 'pin', { key: (await player.row(name)).key, pinned: true }),
    async pinned() {
      const { groups } = await phone.api.castList('', 1000);
      return groups.flatMap(({ heading, rows }) => (heading === 'Pinned' ? rows.map(({ name }) => name) : []));
    },
    opens(link) {
      const { of, view, given } = draftAt(link);
      return phone.api.view(of, view, given);
    },
    /** Taps a row of the Cast list, changes its draft as `query` says, and casts. */
    async casts(name, query, ...values) {
      const { link } = await player.row(name);
      const { of, action, given } = draftAt(`${link}&${query}`);
      return player.does(of, action, given, ...values);
    },
    running: async () => (await phone.api.castList('', 0)).running,
    figures: async () => Object.fromEntries((await phone.api.view('printing', 'sheet', null)).figures),

    projects: () => phone.api.view('downtime', 'projects', null),
    starts: (tradition, pursuit, query, ...values) =>
      player.does(`${tradition}-downtime`, 'start', { pursuit, params: params(query) }, ...values),
    /** Works to the end of the first project, if that is allowed. */
    async works(...values) {
      const [{ id, tradition, needs }] = await player.projects();
      return player.tries(`${tradition}-downtime`, 'work', { id, minutes: needs }, ...values);
    },
    finishes: async (...values) => finished(await player.works(...values)),
  };
  return player;
}

export const playing = async (sample, options) => playerOf(await withSample(sample, options));

import { createHash } from 'node:crypto';

// What this version shows, in the shape of shown.json.

export const poolsOn = async (phone) =>
  (await phone.status()).pools
    .filter(({ location }) => !location)
    .map(({ name, left, most }) => ({ name, left, most }));

export const described = ({ title, notes }) => ({ title, notes });

const labels = (offers) => offers.map(({ label }) => label);

/** Plays a flow to its end, giving these answers in turn. */
export async function finish(phone, flow, given, start) {
  const questions = [];
  while (flow.question && questions.length < given.length) {
    const reply = { value: given[questions.length] };
    questions.push(flow.question.label);
    const result = await phone.move({ start: questions.length === 1 ? start : undefined, reply });
    if (!result.flow) throw new Error(`${questions.at(-1)}: ${result.refusal?.why ?? result.unsaved}`);
    flow = result.flow;
  }
  const { account, changes, offers, struck } = flow;
  return {
    questions: flow.question ? [...questions, flow.question.label] : questions,
    answers: given,
    title: account.title,
    verdict: account.verdict?.text ?? null,
    lines: account.lines.filter(({ kind }) => kind !== 'die' && kind !== 'answer').map(({ text }) => text),
    changes,
    offers: labels(offers),
    struck: struck.map(({ total }) => total),
  };
}

/** How an action ends. It is then undone. */
export async function attempt(phone, intent, answers = []) {
  const start = { kind: 'new', intent };
  const { flow, refusal } = await phone.move({ start });
  if (refusal) return { refused: refusal.why };
  const ending = await finish(phone, flow, answers, start);
  await phone.turn('undo');
  return ending;
}

async function castList(phone) {
  const { groups, running, modifiers } = await phone.api.castList('', 9999);
  return {
    castList: groups.map(({ heading, rows }) => ({
      heading,
      rows: rows
        .slice(0, /improvise|reach/.test(heading) ? 5 : undefined)
        .map(({ name, figure, note, link }) => ({ name, figure, note, link })),
    })),
    running: running.map(({ name, detail, count, left, offers }) => ({
      name,
      detail,
      count,
      left,
      offers: labels(offers),
    })),
    modifiers,
  };
}

const projectsOn = (phone) => phone.api.view('downtime', 'projects', null);

/** All that can be seen of the sorcerer in play without doing anything. */
export async function showing(phone) {
  const { api } = phone;
  const { traditions, time } = await phone.status();
  const { things, given } = await api.view('satchel', 'contents', { limit: 9999 });
  const journal = await api.write('journal');
  return {
    traditions,
    time,
    pools: await poolsOn(phone),
    ...(await castList(phone)),
    downtime: {
      projects: (await projectsOn(phone)).map(({ name, progress }) => ({ name, progress })),
      ticks: await api.view('d100', 'ticks', null),
    },
    sheet: await api.write('sheet'),
    satchel: { things: things.map(described), given: given.map((gift) => ({ ...described(gift), when: gift.when })) },
    journal: { length: journal.length, sha256: createHash('sha256').update(journal).digest('hex') },
  };
}

/** How each project ends in one last sitting, given the answers in `recorded`. */
export async function finishedProjects(phone, recorded) {
  const finished = [];
  for (const [n, { id, tradition, name, needs, banked }] of (await projectsOn(phone)).entries()) {
    const minutes = needs - banked;
    const intent = { of: `${tradition}-downtime`, action: 'work', given: { id, minutes } };
    finished.push({ project: name, minutes, ...(await attempt(phone, intent, recorded[n]?.answers)) });
  }
  return finished;
}

import { torture } from './torture.ts';

const { SEED = 1621, ACTIONS = 10_000, KILLS = 200, DIST } = process.env;
const tally = await torture({ seed: Number(SEED), actions: Number(ACTIONS), kills: Number(KILLS), folder: DIST });
console.log(`Seed ${SEED}: nothing lost, and nothing applied twice.`);
console.table(Object.fromEntries(Object.entries(tally).sort()));

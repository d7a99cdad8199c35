import { readFileSync } from 'node:fs';
import { writeCode } from '../../src/formats/code.ts';

const gcs = (skills) => `{"version":5,"attributes":[],"skills":[${skills}]}`;

/** Inputs just past each stated limit, and the words that their refusal must hold. */
export const OVER_LIMITS = {
  'a file of 250 MB': [() => 'x'.repeat(250_000_001), '250 MB'],
  'a GCS file of 20 MB': [() => gcs('{},'.repeat(7_000_000)), '20 MB'],
  'a sheet of 200,000 characters': [() => 'Fire 75% '.repeat(23_000), '200,000'],
  'a sheet of 2,000 skills': [() => `Runes: ${'Fire 75%, '.repeat(19_000)}`, '2,000'],
  'nesting 100,000 deep': [() => gcs(`${'{"children":['.repeat(100_000)}${']}'.repeat(100_000)}`), '40 deep'],
  '10,000 GCS rows': [() => gcs(`${'{},'.repeat(500_000)}{}`), '10,000'],
  'a code of 2 MB': [() => `RH2.${'A'.repeat(2_000_001)}.Z`, '2 MB'],
  'a code that unpacks to 20 MB': [() => writeCode('x'.repeat(20_000_000)), '8 MB'],
  '10,000 dice in a roll': [
    () =>
      readFileSync('test/formats/released/1/first-evening.backup.json', 'utf8').replace(
        '"count":1,"sides":100',
        '"count":10001,"sides":100',
      ),
    '10000',
  ],
  '1,000 sorcerers': [() => `{"app":"runehand","format":1,"made":0,"shelf":[${'{},'.repeat(1000)}{}]}`, '1000'],
};

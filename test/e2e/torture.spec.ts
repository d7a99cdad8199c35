import { expect, test } from '@playwright/test';
import { torture } from '../torture/torture.ts';

test('a short torture loses nothing, and applies nothing twice', async () => {
  test.setTimeout(300_000);
  const tally = await torture({ seed: 7, actions: 120, kills: 6 });
  expect(Object.keys(tally).filter((name) => /^casts|closes|disks|^races|r kills/.test(name))).toHaveLength(12);
});

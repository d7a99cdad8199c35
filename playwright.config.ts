import { defineConfig } from '@playwright/test';
import { launchOptions, PHONE } from './test/browser.ts';

export default defineConfig({
  testDir: 'test/e2e',
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  forbidOnly: true,
  reporter: 'list',
  use: { ...PHONE, launchOptions, actionTimeout: 10_000 },
});

/** How many times the screen is tapped in the course of a job. */
export async function tapsFor(page, job) {
  await page.evaluate(
    '{ self.taps = 0; self.counting ??= addEventListener("click", () => self.taps++, true) ?? true; }',
  );
  await job();
  return page.evaluate('self.taps');
}

export const pause = (ms) => new Promise((later) => setTimeout(later, ms));

export async function until(engine, script, what) {
  for (let tries = 0; tries < 100; tries++) {
    if (await engine.run(script)) return;
    await pause(100);
  }
  throw new Error(`Never came: ${what}. The page says: ${await engine.run('document.body.innerText')}`);
}

import { setTimeout as sleep } from "node:timers/promises";

/** Software WebGL on a busy machine is very slow, and only a failing test waits this long. */
export const PATIENCE_MS = Number(process.env.CLEW_PATIENCE_SECONDS ?? 300) * 1000;

/** Polls until `check` gives something truthy, and returns that. */
export async function until(what, check) {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    const result = await check();
    if (result) return result;
    await sleep(50);
  }
  throw new Error(`timed out waiting for ${what}`);
}

import { setTimeout as sleep } from 'node:timers/promises';

export async function until(condition) {
  while (!(await condition())) await sleep(5);
}

/** Tries until the attempt no longer throws. */
export async function eventually(attempt, seconds = 40) {
  const deadline = Date.now() + 1000 * seconds;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(100);
    }
  }
}

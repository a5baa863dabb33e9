export const median = (values) => values.toSorted((first, second) => first - second)[values.length >> 1];

/** Takes turns among the sides, so that a noisy moment hurts them alike. Gives each side's results. */
export async function inTurns(rounds, sides) {
  const results = sides.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, side] of sides.entries()) results[index].push(await side());
  }
  return results;
}

export async function millisecondsOf(work) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** A row whose ratio should reach the target. */
export function atLeast(target, name, ratio, ours, theirs) {
  return { name, ratio, target, met: ratio >= target, bound: 'at least', ours, theirs };
}

/** A row whose ratio should stay within the target. */
export function atMost(target, name, ratio, ours, theirs) {
  return { name, ratio, target, met: ratio <= target, bound: 'at most', ours, theirs };
}

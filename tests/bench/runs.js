// Repeats a measurement, and words its result.

export const RUNS = Number(process.env.BENCH_RUNS ?? 5);

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/**
 * The median of each figure that each of `measures` gives. They take turns, in one order and then
 * the other, so that a busy moment on the machine does not fall on one of them.
 */
export async function inTurn(...measures) {
  const turns = measures.map((measure) => ({ measure, runs: [] }));
  for (let run = 0; run < RUNS; run++)
    for (const { measure, runs } of run % 2 ? turns.toReversed() : turns)
      runs.push(await measure());
  return turns.map(({ runs }) =>
    Object.fromEntries(
      Object.keys(runs[0]).map((name) => [name, median(runs.map((run) => run[name]))]),
    ),
  );
}

export const seconds = (millis) => `${(millis / 1000).toFixed(2)} s`;
export const milliseconds = (millis) => `${millis.toFixed(1)} ms`;
export const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;

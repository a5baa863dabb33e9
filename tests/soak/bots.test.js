import { expect, test } from 'vitest';
import { classic } from '../support/games.js';
import { playTwins } from '../support/twins.js';

test.each([1, 2, 3, 4])('a bot plays 50,000 commands of the Classic template (seed %i)', (seed) => {
  const tally = playTwins(classic, seed * 1_000_000, 50_000);
  expect(tally.fault).toBeUndefined();
  expect(tally.won).toBeGreaterThan(100);
});

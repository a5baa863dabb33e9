import { expect, test } from 'vitest';
import { inTheMarches } from '../support/sides.js';
import { playTwins, startingAt, starts } from '../support/twins.js';

test.each([...starts.map((start) => [start, undefined]), [starts[1], 13]])(
  'a bot plays 50,000 commands of the Classic template from %j at level %s',
  (start, level) => {
    const tally = playTwins(startingAt(start, level), start.y * 1_000_000, 50_000);
    expect(tally.fault).toBeUndefined();
    expect(tally.stepped).toBeGreaterThan(1000);
    expect(tally.won).toBeGreaterThan(start.map === 'town' ? 0 : 50);
  },
);

test.each([{ chosen: 'fixed', side: 'red_horde' }, { chosen: 'atStart' }])(
  'a bot plays 15,000 commands in the Marches with %j',
  (siderules) => {
    const tally = playTwins(inTheMarches(siderules), 7, 15_000);
    expect(tally.fault).toBeUndefined();
    expect([tally.cityCaptured > 2, tally.embarked > 0, tally.troopsMet > 0]).toEqual([true, true, true]);
  },
);

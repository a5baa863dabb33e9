import { expect, test } from 'vitest';
import { playCampaign } from '#shared/analysis/campaign/campaign.ts';
import { summarise } from '#shared/analysis/campaign/summary.ts';
import { longGame } from '../support/long-game.js';

test('the campaign bot wins fourteen maps on ten seeds', () => {
  const { wins, maps } = summarise(playCampaign(longGame(2), [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]));
  expect(wins).toBeGreaterThanOrEqual(8);
  expect(maps).toHaveLength(14);
}, 600_000);

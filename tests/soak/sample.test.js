import { expect, test } from 'vitest';
import { playCampaign } from '#shared/analysis/campaign/campaign.ts';
import { summarise } from '#shared/analysis/campaign/summary.ts';
import { readTemplate } from '../../main/project/templates.ts';
import { libraryOf } from '../../main/project/text-reader.ts';

test('the bot wins the sample game on 8 seeds of 10, with no long grind, walkover or deadly map', () => {
  const seeds = Array.from({ length: 10 }, (_, index) => index + 1);
  const { wins, maps } = summarise(playCampaign(libraryOf(readTemplate('sample')), seeds));
  expect(wins).toBeGreaterThanOrEqual(8);
  expect(maps).toHaveLength(14);
  expect(maps.filter(({ remark }) => remark !== null)).toEqual([]);
});

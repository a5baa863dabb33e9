import { Command } from 'commander';
import { playCampaign } from '#shared/analysis/campaign/campaign.ts';
import type { CampaignOptions } from '#shared/analysis/campaign/campaign.ts';
import { defeatText, mapColumns, summarise } from '#shared/analysis/campaign/summary.ts';
import type { CampaignReport } from '#shared/analysis/campaign/summary.ts';
import { namedRecord } from '#shared/analysis/naming.ts';
import type { Library } from '#shared/content/library.ts';
import { withProject } from '../project/project-file.ts';
import { jsonOption, print, printJson, seedOption, sideOption, wholeNumber } from './output.ts';
import type { JsonFlag } from './output.ts';

interface Flags extends JsonFlag, CampaignOptions {
  games: number;
  seed?: number;
}

function linesOf(library: Library, { games, wins, maps }: CampaignReport): string[] {
  const rows = [mapColumns.map(([heading]) => heading), ...maps.map((map) => mapColumns.map(([, cell]) => cell(map)))];
  const widths = mapColumns.map((_, column) => Math.max(...rows.map((row) => row[column]!.length)));
  return [
    `The bot won ${wins} of ${games.length}.`,
    '',
    ...rows.map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column]!))
        .join('  ')
        .trimEnd(),
    ),
    '',
    ...games.flatMap(({ seed, ending, level, defeats }) => [
      `Seed ${seed}, level ${level.toFixed(1)}: ${ending}`,
      ...defeats.map((defeat) => `  Defeated at ${defeatText(library, defeat)}`),
    ]),
  ];
}

export const campaignCommand = new Command('campaign')
  .description('have a bot play the whole game, and tell where it had to grind and where it died')
  .argument('<file>', 'the project')
  .option('--games <number>', 'how many to play, each with the next seed', wholeNumber(1, 1000), 3)
  .addOption(seedOption().default(1))
  .option('--direct', 'keep to the walkthrough, and leave side trips out')
  .addOption(sideOption())
  .addOption(jsonOption())
  .action((file: string, { games, seed = 1, direct, side, json }: Flags) =>
    withProject(file, 'read', (project) => {
      const started = performance.now();
      const seeds = Array.from({ length: games }, (_, index) => seed + index);
      const report = summarise(
        playCampaign(project.holdStill(), seeds, { direct, side: side && namedRecord(project, 'side', side).id }),
      );
      if (json) printJson({ ...report, seconds: (performance.now() - started) / 1000 });
      else print(linesOf(project, report).join('\n'));
    }),
  );

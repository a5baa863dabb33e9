import { Command } from 'commander';
import { buildGame } from '../build/build.ts';
import { ownTarget } from '../build/runtime.ts';
import { jsonOption, print, printJson, tell } from './output.ts';
import type { JsonFlag } from './output.ts';

export const buildCommand = new Command('build')
  .description('package the game')
  .argument('<file>', 'the project')
  .option('--target <platform>', 'the platform to build for', ownTarget)
  .requiredOption('--out <folder>', 'the game gets a folder of its own in here')
  .option('--zip', 'also make a zip', false)
  .addOption(jsonOption())
  .action(
    async (project: string, { target, out, zip, json }: JsonFlag & { target: string; out: string; zip: boolean }) => {
      const built = await buildGame({ project, target: target.toLowerCase(), out, zip }, tell);
      if (json) printJson(built);
      else print(built.zip ?? built.executable);
    },
  );

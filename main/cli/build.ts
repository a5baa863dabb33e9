import { Command, Option } from 'commander';
import { targetNames } from '#shared/targets.ts';
import { buildGame } from '../build/build.ts';
import type { BuildRequest } from '../build/build.ts';
import { ownTarget } from '../build/runtime.ts';
import { signingAdvice } from '../build/signing.ts';
import { jsonOption, print, printJson, tell } from './output.ts';
import type { JsonFlag } from './output.ts';

export const buildCommand = new Command('build')
  .description('package the game')
  .argument('<file>', 'the project')
  .addOption(new Option('--target <platform>', 'the platform to build for').choices(targetNames).default(ownTarget))
  .requiredOption('--out <folder>', 'the game gets a folder of its own in here')
  .option('--zip', 'also make a zip', false)
  .option('--runtime <zip>', 'Electron’s zip for that platform, in place of a download')
  .option('--sign-command <command>', 'signs a Windows or macOS game, whose path it finds in the variable GAME')
  .addOption(jsonOption())
  .action(async (project: string, { json, ...options }: JsonFlag & Omit<BuildRequest, 'project'>) => {
    const advice = options.signCommand ? undefined : signingAdvice(options.target);
    if (advice) tell(advice);
    const stopping = new AbortController();
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stopping.abort());
    let last = '';
    const built = await buildGame(
      { project, ...options },
      (step) => void (step !== last && tell((last = step))),
      stopping.signal,
    );
    if (json) printJson(built);
    else print(built.zip ?? built.executable ?? built.entry!);
  });

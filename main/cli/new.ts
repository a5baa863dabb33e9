import { Command } from 'commander';
import { packNames } from '#shared/content/packs.ts';
import { createProject } from '../project/templates.ts';
import { collect, jsonOption, printJson, tell } from './output.ts';
import type { JsonFlag } from './output.ts';

export const newCommand = new Command('new')
  .description('create a project; never overwrites')
  .argument('<file>', 'the .tale file to create')
  .option('--template <name>', 'what to start from', 'classic')
  .option('--pack <name>', `more records to add: ${packNames.join(', ')}; repeat for more`, collect)
  .addOption(jsonOption())
  .action((file: string, options: JsonFlag & { template: string; pack?: string[] }) => {
    const project = createProject(file, options);
    project.close();
    tell(`Created ${project.path}`);
    if (options.json) printJson({ path: project.path });
  });

import { Command } from 'commander';
import { createProject } from '../project/templates.ts';
import { jsonOption, printJson, tell } from './output.ts';
import type { JsonFlag } from './output.ts';

export const newCommand = new Command('new')
  .description('create a project; never overwrites')
  .argument('<file>', 'the .tale file to create')
  .option('--template <name>', 'what to start from', 'classic')
  .addOption(jsonOption())
  .action((file: string, options: JsonFlag & { template: string }) => {
    const project = createProject(file, options);
    project.close();
    tell(`Created ${project.path}`);
    if (options.json) printJson({ path: project.path });
  });

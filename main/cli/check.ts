import { Command } from 'commander';
import { checkProject } from '#shared/analysis/project-index.ts';
import { withProject } from '../project/project-file.ts';
import { jsonOption, print, printJson, tell } from './output.ts';
import type { JsonFlag } from './output.ts';

export const checkCommand = new Command('check')
  .description('list the problems in a project; exits with 1 if any is an error')
  .argument('<file>', 'the project')
  .addOption(jsonOption())
  .action(async (file: string, { json }: JsonFlag) => {
    const problems = await withProject(file, 'read', (project) => checkProject(project.holdStill()));
    const errors = problems.filter(({ severity }) => severity === 'error').length;
    if (json) printJson({ problems });
    else for (const { severity, message } of problems) print(`${severity}: ${message}`);
    tell(problems.length === 0 ? 'No problems.' : `Errors: ${errors}. Warnings: ${problems.length - errors}.`);
    if (errors > 0) process.exitCode = 1;
  });

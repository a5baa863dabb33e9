import { resolve } from 'node:path';
import { Command, Option } from 'commander';
import { withProject } from '../project/project-file.ts';
import { writeTextForm } from '../project/text-writer.ts';
import { jsonOption, printJson, tell } from './output.ts';
import type { JsonFlag } from './output.ts';

export const exportCommand = new Command('export')
  .description('write a project out in another form')
  .argument('<file>', 'the project')
  .addOption(
    new Option('--format <format>', 'text: a folder with one file per record').choices(['text']).makeOptionMandatory(),
  )
  .requiredOption('--out <path>', 'where to write')
  .addOption(jsonOption())
  .action(async (file: string, { out, json }: JsonFlag & { out: string }) => {
    const files = await withProject(file, 'read', (project) => writeTextForm(project.holdStill(), out));
    tell(`Exported ${files} files to ${resolve(out)}`);
    if (json) printJson({ path: resolve(out), files });
  });

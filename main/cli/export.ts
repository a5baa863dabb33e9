import { resolve } from 'node:path';
import { Command, Option } from 'commander';
import { spellbookHtml } from '#shared/text/spellbook.ts';
import { Wording } from '#shared/text/wording.ts';
import { requireOtherFile, writeOutput } from '../files/write-output.ts';
import { withProject, type ProjectFile } from '../project/project-file.ts';
import { writeTextForm } from '../project/text-writer.ts';
import { printWithElectron } from './editor.ts';
import { jsonOption, printJson, tell, type JsonFlag } from './output.ts';

const formats = {
  text(project: ProjectFile, out: string): object {
    const files = writeTextForm(project, out);
    tell(`Exported ${files} files to ${out}`);
    return { files };
  },
  spellbook(project: ProjectFile, out: string): object {
    const html = spellbookHtml(new Wording(project));
    requireOtherFile(out, project.path);
    writeOutput(out, /\.pdf$/i.test(out) ? printWithElectron(html) : html);
    tell(`Exported the spell book to ${out}`);
    return {};
  },
};

export const exportCommand = new Command('export')
  .description('write a project out in another form')
  .argument('<file>', 'the project')
  .addOption(
    new Option(
      '--format <format>',
      'text: a folder with one file per record; spellbook: HTML, or PDF if --out ends in .pdf',
    )
      .choices(Object.keys(formats))
      .makeOptionMandatory(),
  )
  .requiredOption('--out <path>', 'where to write')
  .addOption(jsonOption())
  .action(async (file: string, { format, out, json }: JsonFlag & { format: keyof typeof formats; out: string }) => {
    const path = resolve(out);
    const result = await withProject(file, 'read', (project) => formats[format](project.holdStill(), path));
    if (json) printJson({ path, ...result });
  });

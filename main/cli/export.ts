import { basename, extname, resolve } from 'node:path';
import { Command, Option } from 'commander';
import { localeOf } from '#shared/content/kinds/translation.ts';
import type { Kind } from '#shared/content/records.ts';
import { counted } from '#shared/content/tally.ts';
import { spellbookHtml } from '#shared/text/spellbook.ts';
import { languagesOf } from '#shared/text/translating.ts';
import { Wording } from '#shared/text/wording.ts';
import { requireOtherFile, writeOutput } from '../files/write-output.ts';
import { exportBtcs } from '../formats/btcs/export-game.ts';
import { writePo } from '../formats/po.ts';
import { exportTables } from '../formats/tables/export-tables.ts';
import type { TableFormat } from '../formats/tables/export-tables.ts';
import { withProject } from '../project/project-file.ts';
import type { ProjectFile } from '../project/project-file.ts';
import { writeTextForm } from '../project/text-writer.ts';
import { printWithElectron } from './editor.ts';
import { jsonOption, kindNamed, printJson, tell } from './output.ts';
import type { JsonFlag } from './output.ts';

interface Choices {
  kind?: Kind;
  language?: string;
}

const table =
  (format: TableFormat) =>
  async (project: ProjectFile, out: string, { kind }: Choices): Promise<object> => {
    requireOtherFile(out, project.path);
    await exportTables(project, format, kind, out);
    tell(`Exported ${kind ? counted(kind, project.list(kind).length) : 'every list'} to ${out}`);
    return {};
  };

const formats = {
  csv: table('csv'),
  xlsx: table('xlsx'),
  po(project: ProjectFile, out: string, { language }: Choices): object {
    const named = localeOf(basename(out, extname(out)));
    requireOtherFile(out, project.path);
    writeOutput(out, writePo(project, language ?? languagesOf(project).find((each) => each === named)));
    tell(`Exported the text to ${out}`);
    return {};
  },
  async btcs(project: ProjectFile, out: string): Promise<object> {
    const notes = await exportBtcs(project, out);
    for (const note of notes) tell(note);
    tell(
      `Exported to ${out}. ${notes.length === 0 ? 'Everything fitted.' : `Things that did not fit: ${notes.length}.`}`,
    );
    return { notes };
  },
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

export const exportCommand: Command = new Command('export')
  .description('write a project out in another form')
  .argument('<file>', 'the project')
  .addOption(
    new Option(
      '--format <format>',
      'csv, xlsx: a table; po: text to translate; btcs: a folder of Bard’s Tale Construction Set files; text: a folder with one file per record; spellbook: HTML, or PDF if --out ends in .pdf',
    )
      .choices(Object.keys(formats))
      .makeOptionMandatory(),
  )
  .addOption(
    new Option(
      '--kind <kind>',
      'the records that a table holds; without it, a workbook has a sheet for each kind',
    ).argParser(kindNamed),
  )
  .option(
    '--language <code>',
    'the translation that a PO file holds; without it, the one that --out is named for, or none',
  )
  .requiredOption('--out <path>', 'where to write')
  .addOption(jsonOption())
  .action(
    async (
      file: string,
      { format, out, json, ...choices }: JsonFlag & Choices & { format: keyof typeof formats; out: string },
    ) => {
      if (format === 'csv' && !choices.kind)
        exportCommand.error('A CSV file holds one kind of record. Say which, as in --kind monster.');
      const path = resolve(out);
      const result = await withProject(file, 'read', (project) => formats[format](project.holdStill(), path, choices));
      if (json) printJson({ path, ...result });
    },
  );

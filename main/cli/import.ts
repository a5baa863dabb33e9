import { Command, Option } from 'commander';
import type { Kind } from '#shared/content/records.ts';
import { tallyInWords } from '#shared/content/tally.ts';
import { importInto } from '../project/import.ts';
import { jsonOption, kindNamed, printJson, tell } from './output.ts';
import type { JsonFlag } from './output.ts';

export const importCommand = new Command('import')
  .description('import pictures, sounds, fonts, tables, a text form or a BTCS game, all or nothing')
  .argument('<file>', 'the project, which is created if it is missing')
  .argument('<input...>', 'files, folders and zips')
  .addOption(new Option('--kind <kind>', 'the kind of record that the inputs must be').argParser(kindNamed))
  .addOption(jsonOption())
  .action(async (file: string, inputs: string[], { json, kind }: JsonFlag & { kind?: Kind }) => {
    const result = await importInto(file, inputs, kind);
    for (const note of result.notes) tell(note);
    tell(`Added ${tallyInWords(result.added)}. Updated ${tallyInWords(result.updated)}.`);
    if (json) printJson(result);
  });

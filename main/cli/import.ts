import { Command, Option } from 'commander';
import { kinds, type Kind } from '#shared/content/records.ts';
import { importInto } from '../project/import.ts';
import type { Tally } from '../project/merge.ts';
import { jsonOption, kindNamed, printJson, tell, type JsonFlag } from './output.ts';

function inWords(tally: Tally): string {
  const counts = Object.entries(tally) as [Kind, number][];
  return (
    counts.map(([kind, count]) => `${count} ${count === 1 ? kinds[kind].noun : kinds[kind].plural}`).join(', ') ||
    'nothing'
  );
}

export const importCommand = new Command('import')
  .description('import pictures, sounds, fonts or a text form, all or nothing')
  .argument('<file>', 'the project, which is created if it is missing')
  .argument('<input...>', 'files, and text-form folders')
  .addOption(new Option('--kind <kind>', 'the kind of record that the inputs must be').argParser(kindNamed))
  .addOption(jsonOption())
  .action(async (file: string, inputs: string[], { json, kind }: JsonFlag & { kind?: Kind }) => {
    const result = await importInto(file, inputs, kind);
    tell(`Added ${inWords(result.added)}. Updated ${inWords(result.updated)}.`);
    if (json) printJson(result);
  });

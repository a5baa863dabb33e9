import { Command, Option } from 'commander';
import { kinds } from '#shared/content/records.ts';
import type { Kind } from '#shared/content/records.ts';
import { Refusal } from '#shared/content/refusal.ts';
import { importInto } from '../project/import.ts';
import type { Tally } from '../project/merge.ts';
import { isTextForm } from '../project/text-reader.ts';
import { jsonOption, kindNamed, printJson, tell } from './output.ts';
import type { JsonFlag } from './output.ts';

function inWords(tally: Tally): string {
  const counts = Object.entries(tally) as [Kind, number][];
  return (
    counts.map(([kind, count]) => `${count} ${count === 1 ? kinds[kind].noun : kinds[kind].plural}`).join(', ') ||
    'nothing'
  );
}

export const importCommand = new Command('import')
  .description('import pictures or a text form, all or nothing')
  .argument('<file>', 'the project, which is created if it is missing')
  .argument('<input...>', 'picture files and text-form folders')
  .addOption(new Option('--kind <kind>', 'the kind of record that the inputs must be').argParser(kindNamed))
  .addOption(jsonOption())
  .action(async (file: string, inputs: string[], { json, kind }: JsonFlag & { kind?: Kind }) => {
    if (kind && (kind !== 'picture' || inputs.some(isTextForm))) {
      throw new Refusal('--kind can only be “picture”, with picture files. A text form says for itself what it holds.');
    }
    const result = await importInto(file, inputs);
    tell(`Added ${inWords(result.added)}. Updated ${inWords(result.updated)}.`);
    if (json) printJson(result);
  });

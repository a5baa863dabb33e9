import { Command } from 'commander';
import { allOf } from '#shared/content/library.ts';
import { kinds } from '#shared/content/records.ts';
import type { Kind } from '#shared/content/records.ts';
import { shownForm } from '#shared/content/references.ts';
import { Vocabulary } from '#shared/content/vocabulary.ts';
import { withProject } from '../project/project-file.ts';
import { jsonOption, kindNamed, print, printJson } from './output.ts';
import type { JsonFlag } from './output.ts';

export const listCommand = new Command('list')
  .description('list the records of one kind')
  .argument('<file>', 'the project')
  .argument('<kind>', 'such as item, spell, monster, map, special or picture', kindNamed)
  .addOption(jsonOption('print every field of every record'))
  .action((file: string, kind: Kind, { json }: JsonFlag) =>
    withProject(file, 'read', (project) => {
      const { firstNumber = 1 } = kinds[kind];
      if (json) {
        const vocabulary = new Vocabulary(project);
        printJson(
          allOf(project, kind).map((record, index) => ({
            number: index + firstNumber,
            ...shownForm(vocabulary, kind, record),
          })),
        );
        return;
      }
      const lines = project
        .list(kind)
        .map(({ id, name }, index) => `${String(index + firstNumber).padStart(4)}  ${name.padEnd(28)}  ${id}`);
      if (lines.length > 0) print(lines.join('\n'));
    }),
  );

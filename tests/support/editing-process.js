/* Edits the project named on the command line without end, and prints the number of each edit once it is committed. */
import { writeSync } from 'node:fs';
import { put } from '#shared/content/diff.ts';
import { newRecord } from '#shared/content/records.ts';
import { ProjectFile } from '../../main/project/project-file.ts';

const project = ProjectFile.open(process.argv[2], 'edit');
try {
  for (let edit = Number(project.get('flag', 'a')?.name ?? 0) + 1; ; edit++) {
    const flag = (id) =>
      put('flag', newRecord('flag', { id, name: String(edit), notes: 'x'.repeat((edit * 7919) % 60_000) }));
    project.commit({ writes: [flag('a'), flag(`n${edit % 50}`), flag('b')] });
    writeSync(1, `${edit}\n`);
  }
} catch (error) {
  console.error(error.message);
}

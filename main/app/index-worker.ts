/* Keeps a copy of the open project, follows its edits, and answers the editor's questions about it. */
import { parentPort, workerData } from 'node:worker_threads';
import { ProjectIndex } from '#shared/analysis/project-index.ts';
import { queries } from '#shared/analysis/queries.ts';
import { diffOf, put } from '#shared/content/diff.ts';
import { MemoryLibrary } from '#shared/content/library.ts';
import { kindNames } from '#shared/content/records.ts';
import { ProjectFile } from '../project/project-file.ts';
import type { IndexMessage } from './indexer.ts';

const library = new MemoryLibrary({});
const project = ProjectFile.open(workerData as string, 'read');
try {
  for (const kind of kindNames) library.apply(project.readAll(kind).map((record) => put(kind, record)));
} finally {
  project.close();
}
const index = new ProjectIndex(library);

parentPort!.on('message', (message: IndexMessage) => {
  if ('writes' in message) {
    const diff = diffOf(library, message.writes);
    library.apply(message.writes);
    index.notice(diff);
  } else {
    parentPort!.postMessage(queries[message.name](index, message.question as never));
  }
});

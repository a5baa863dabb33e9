import { copyFileSync, readdirSync, renameSync } from 'node:fs';
import { expect, test } from 'vitest';
import { put, remove } from '#shared/content/diff.ts';
import { newRecord } from '#shared/content/records.ts';
import { addMedia } from '../../main/project/media.ts';
import { ProjectFile, withProject } from '../../main/project/project-file.ts';
import { createProject } from '../../main/project/templates.ts';
import { scratch } from '../support/scratch.js';

const flag = (id, name = id) => put('flag', newRecord('flag', { id, name }));
const flagsIn = (path) => withProject(path, 'read', (project) => project.list('flag').map(({ name }) => name));

test('a commit is on disk at once, in the one file', async () => {
  const at = scratch();
  const project = createProject(at('a.tale'));
  const name = `Robert'); DROP TABLE records;-- "迷宮" \u0000`;
  project.commit({ writes: [flag('a', name), remove('flag', 'tilda_is_home')] });
  expect(readdirSync(at())).toEqual(['a.tale']);
  copyFileSync(at('a.tale'), at('copied while open.tale'));
  expect(await flagsIn(at('copied while open.tale'))).toEqual([name]);
  expect(JSON.parse(project.listAsJson('flag'))).toEqual([['a', name, 'a0', '']]);
  project.close();
});

test('a commit past the limit of records is refused whole', () => {
  const project = ProjectFile.create(scratch()('a.tale'), {
    writes: Array.from({ length: 99_999 }, (_, n) => flag(`f${n}`)),
  });
  expect(() => project.commit({ writes: [flag('fits'), flag('spills')] })).toThrow(/at most 100,000 flags/);
  expect(project.get('flag', 'fits')).toBeUndefined();
  expect(project.commit({ writes: [flag('fits'), flag('f1', 'renamed')] })).toBe(true);
  project.close();
});

test('a change by another program is never overwritten, and a copy rescues the edit', async () => {
  const at = scratch();
  const first = createProject(at('a.tale'));
  await withProject(at('a.tale'), 'edit', (second) => second.commit({ writes: [flag('a', 'theirs')] }));
  expect(first.commit({ writes: [flag('a', 'ours')] })).toBe(false);
  first.copyTo(at('rescued.tale'), [flag('a', 'ours')]);
  first.close();
  expect(await flagsIn(at('a.tale'))).toContain('theirs');
  expect(await flagsIn(at('rescued.tale'))).toContain('ours');
});

test('nor is a file that a cloud service has put in its place', () => {
  const at = scratch();
  const project = createProject(at('a.tale'));
  copyFileSync(at('a.tale'), at('synced'));
  renameSync(at('synced'), at('a.tale'));
  expect(project.commit({ writes: [flag('a')] })).toBe(false);
  project.close();
});

test('only files that no record names are dropped', () => {
  const project = createProject(scratch()('a.tale'));
  const media = new Map();
  const [image, original, orphan] = ['a', 'b', 'c'].map((text) => addMedia(media, Buffer.from(text)));
  project.commit({ writes: [put('picture', newRecord('picture', { image, original }))], media });
  project.dropUnusedMedia();
  expect([image, original, orphan].map((hash) => project.media(hash)?.toString())).toEqual(['a', 'b', undefined]);
  project.close();
});

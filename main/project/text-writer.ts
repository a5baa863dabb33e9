import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { Grid } from '#shared/content/grid.ts';
import { allOf } from '#shared/content/library.ts';
import { briefForm, listedKinds, type RecordOf } from '#shared/content/records.ts';
import { mediaOf } from '#shared/content/references.ts';
import { cannot, onFile, requireWritable } from '../files/file-errors.ts';
import { readJson } from '../files/read-input.ts';
import { extensionOf } from '../formats/media.ts';
import { projectFormat } from './database.ts';
import { layoutAsText } from './map-text.ts';
import type { ProjectFile } from './project-file.ts';
import { filesIn, isTextForm, markerFile, mediaFolder } from './text-reader.ts';

const asJson = (value: unknown): Uint8Array => Buffer.from(`${JSON.stringify(value, null, 2)}\n`);

function requireOwnFolder(project: ProjectFile, folder: string): void {
  if (!isTextForm(folder)) {
    const isTaken = [...listedKinds, mediaFolder].find((name) => filesIn(join(folder, name)).length > 0);
    if (isTaken) throw cannot('export to', folder, `its “${isTaken}” folder holds files that are not from an export`);
    return;
  }
  const gameFile = join(folder, 'game', 'game.json');
  const { identity = '' } = existsSync(gameFile) ? (readJson(gameFile) as { identity?: string }) : {};
  if (identity !== '' && identity !== project.get('game', 'game')?.identity) {
    throw cannot('export to', folder, 'it holds the text form of another game');
  }
}

function filesOf(project: ProjectFile): Map<string, Uint8Array> {
  const files = new Map([[markerFile, asJson({ format: projectFormat })]]);
  for (const kind of listedKinds) {
    for (const record of allOf(project, kind)) {
      const layout = kind === 'map' ? layoutAsText(new Grid(project, record as RecordOf<'map'>)) : {};
      files.set(join(kind, `${record.id}.json`), asJson({ ...briefForm(kind, record), ...layout }));
      for (const hash of mediaOf(kind, record)) {
        const bytes = project.media(hash);
        if (!bytes) throw cannot('export', project.path, `the file is damaged (“${record.name}” has lost its file)`);
        files.set(join(mediaFolder, `${hash}.${extensionOf(bytes)}`), bytes);
      }
    }
  }
  return files;
}

/** Brings `folder` up to date: only files that differ are written, and only those of deleted records removed. */
export function writeTextForm(project: ProjectFile, given: string): number {
  const folder = resolve(given);
  return onFile('export to', folder, () => {
    requireOwnFolder(project, folder);
    const files = filesOf(project);
    mkdirSync(folder, { recursive: true });
    requireWritable('export to', join(folder, markerFile));
    for (const subfolder of new Set([...files.keys()].map(dirname)))
      mkdirSync(join(folder, subfolder), { recursive: true });
    for (const [name, bytes] of files) {
      const path = join(folder, name);
      if (!existsSync(path) || !readFileSync(path).equals(bytes)) writeFileSync(path, bytes);
    }
    for (const subfolder of [...listedKinds, mediaFolder]) {
      const ours = subfolder === mediaFolder ? /^[0-9a-f]{64}\./ : /\.json$/;
      for (const name of filesIn(join(folder, subfolder))) {
        if (ours.test(name) && !files.has(join(subfolder, name))) rmSync(join(folder, subfolder, name));
      }
    }
    return files.size;
  });
}

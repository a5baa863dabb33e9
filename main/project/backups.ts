/* Rolling copies of each project, kept away from its own folder. */
import { hash } from 'node:crypto';
import { mkdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Backup } from '#shared/api.ts';
import { put, remove } from '#shared/content/diff.ts';
import { allOf } from '#shared/content/library.ts';
import { kindNames, newId } from '#shared/content/records.ts';
import type { AnyRecord } from '#shared/content/records.ts';
import { mediaOf } from '#shared/content/references.ts';
import { Refusal } from '#shared/content/refusal.ts';
import type { Media } from './media.ts';
import type { Content, ProjectFile } from './project-file.ts';
import { filesIn } from './text-reader.ts';

const hour = 3_600_000;
const day = 24 * hour;

/** Besides the latest ten, the last of each hour for a day, of each day for a fortnight, and of each week for a year. */
const keeping = [
  { every: hour, lasts: day },
  { every: day, lasts: 14 * day },
  { every: 7 * day, lasts: 365 * day },
];

const filePattern = /^(\d{4}-\d\d-\d\d) (\d\d)(\d\d)(\d\d\.\d{3})\.tale$/;
const fileNameAt = (time: number): string =>
  `${new Date(time).toISOString().replace('T', ' ').replace(/[:Z]/g, '')}.tale`;

export class Backups {
  private readonly root: string;

  constructor(root: string) {
    this.root = root;
  }

  /** Newest first: of one project, or of all. */
  list(project?: string): Backup[] {
    const folders = project
      ? [this.folderOf(project)]
      : filesIn(this.root).filter((name) => / [0-9a-f]{8}$/.test(name));
    const all = folders.flatMap((folder) =>
      filesIn(join(this.root, folder))
        .filter((name) => filePattern.test(name))
        .map((name) => ({
          id: `${folder}/${name}`,
          project: folder.slice(0, -9),
          time: Date.parse(name.replace(filePattern, '$1T$2:$3:$4Z')),
          bytes: statSync(join(this.root, folder, name)).size,
        })),
    );
    return all.sort((first, second) => second.time - first.time);
  }

  pathOf(id: string): string {
    if (!this.list().some((each) => each.id === id)) throw new Refusal('That backup is no longer there.');
    return join(this.root, id);
  }

  /** Does nothing if the project has not changed since the last one. Editing can go on meanwhile. */
  async make(project: ProjectFile, now = Date.now()): Promise<void> {
    const [latest] = this.list(project.path);
    if (latest && statSync(project.path).mtimeMs < latest.time && statSync(project.path).size === latest.bytes) return;
    const folder = join(this.root, this.folderOf(project.path));
    const draft = join(folder, `${newId()}.tmp`);
    mkdirSync(folder, { recursive: true });
    try {
      await project.backUpTo(draft);
      renameSync(draft, join(folder, fileNameAt(now)));
    } finally {
      for (const name of filesIn(folder).filter((each) => /\.tmp(-journal)?$/.test(each)))
        rmSync(join(folder, name), { force: true });
    }
    const all = this.list(project.path);
    const isKept = ({ time }: Backup, index: number): boolean =>
      index < 10 ||
      keeping.some(
        ({ every, lasts }) =>
          now - time < lasts && Math.floor(time / every) !== Math.floor(all[index - 1]!.time / every),
      );
    for (const { id } of all.filter((each, index) => !isKept(each, index)))
      rmSync(join(this.root, id), { force: true });
  }

  private folderOf(project: string): string {
    return `${basename(project, extname(project)).replace(/^\.+/, '').slice(0, 60)} ${hash('sha256', project).slice(0, 8)}`;
  }
}

/** The edit that makes a project what its backup is. */
export function restoring(project: ProjectFile, backup: ProjectFile): Required<Content> {
  const media: Media = new Map();
  const writes = kindNames.flatMap((kind) => {
    const [now, then] = [project, backup].map(
      (file) => new Map(allOf(file, kind).map((record) => [record.id, record as AnyRecord])),
    );
    const differing = [...then!.values()].filter((record) => !isDeepStrictEqual(record, now!.get(record.id)));
    for (const key of differing.flatMap((record) => mediaOf(kind, record))) {
      const bytes = backup.media(key);
      if (bytes) media.set(key, bytes);
    }
    return [
      ...[...now!.keys()].filter((id) => !then!.has(id)).map((id) => remove(kind, id)),
      ...differing.map((record) => put(kind, record)),
    ];
  });
  return { writes, media };
}

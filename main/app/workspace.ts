import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import type { QueryName } from '#shared/analysis/questions.ts';
import type { OpenProject, RecentProject } from '#shared/api.ts';
import { cannot } from '../files/file-errors.ts';
import type { Backups } from '../project/backups.ts';
import type { Media } from '../project/media.ts';
import { ProjectFile } from '../project/project-file.ts';
import type { Content } from '../project/project-file.ts';
import { Indexer } from './indexer.ts';
import { changeSettings, readSettings } from './settings.ts';

const mostRecent = 10;
const backupAfter = { opening: 4000, editing: 10 * 60_000 };

export function recentProjects(): RecentProject[] {
  return readSettings().recent.filter(({ path }) => existsSync(path));
}

/** The one project that the editor has open. */
export class Workspace {
  readonly backups: Backups;
  /** Files that the import dialog shows, and that are not in the project yet. */
  readonly staged: Media = new Map();
  private file: ProjectFile | undefined;
  private indexer: Indexer | undefined;
  private backupTimer: NodeJS.Timeout | undefined;
  private backingUp = Promise.resolve();
  private isEdited = false;
  private readonly onChange: () => void;

  constructor(backups: Backups, onChange: () => void) {
    this.backups = backups;
    this.onChange = onChange;
  }

  get isOpen(): boolean {
    return this.file !== undefined;
  }

  get project(): ProjectFile {
    if (!this.file) throw new Error('No project is open.');
    return this.file;
  }

  describe(): OpenProject {
    return { path: this.project.path };
  }

  /** The project that was open stays open if this one cannot be. */
  open(path: string): OpenProject {
    if (this.file?.path === path) this.tidy();
    return this.adopt(ProjectFile.open(path, 'edit'));
  }

  adopt(file: ProjectFile): OpenProject {
    try {
      this.remember(file);
    } catch (error) {
      file.close();
      throw error;
    }
    this.release();
    this.file = file;
    this.onChange();
    this.backUpIn(backupAfter.opening);
    return { path: file.path };
  }

  commit(content: Content): boolean {
    this.isEdited = true;
    const isWritten = this.project.commit(content);
    if (isWritten) this.indexer?.tell(content.writes);
    this.backUpIn(backupAfter.editing);
    return isWritten;
  }

  /** Stores files ahead of the records that will name them. */
  keep(media: Media): void {
    if (media.size > 0 && !this.commit({ writes: [], media })) {
      throw cannot('import into', this.project.path, 'another program has changed it. Open it again first');
    }
  }

  ask(name: QueryName, question: unknown): Promise<unknown> {
    return (this.indexer ??= new Indexer(this.project.path)).ask(name, question);
  }

  /** A backup that fails, as on a full disk, must not stop an author's work. */
  backUp(): Promise<void> {
    const { file } = this;
    return (this.backingUp = this.backingUp
      .then(() => (file && file === this.file ? this.backups.make(file) : undefined))
      .catch(console.error));
  }

  private backUpIn(milliseconds: number): void {
    this.backupTimer ??= setTimeout(() => {
      this.backupTimer = undefined;
      void this.backUp();
    }, milliseconds);
  }

  close(): void {
    if (this.file && this.isEdited) this.remember(this.file);
    this.release();
    this.onChange();
  }

  private remember(file: ProjectFile): void {
    const entry = { path: file.path, name: file.list('game')[0]?.name ?? basename(file.path) };
    const [latest] = readSettings().recent;
    if (latest?.path === entry.path && latest.name === entry.name) return;
    changeSettings(({ recent }) => ({
      recent: [entry, ...recent.filter(({ path }) => path !== entry.path)].slice(0, mostRecent),
    }));
  }

  private tidy(): void {
    try {
      if (this.isEdited) this.file?.dropUnusedMedia();
    } catch (error) {
      // Unused files only take up room, and the next closing will try again.
      console.error(error);
    }
    this.isEdited = false;
  }

  private release(): void {
    clearTimeout(this.backupTimer);
    this.indexer?.stop();
    this.backupTimer = this.indexer = undefined;
    this.tidy();
    this.file?.close();
    this.file = undefined;
  }
}

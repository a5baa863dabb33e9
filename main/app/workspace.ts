import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import type { OpenProject, RecentProject } from '#shared/api.ts';
import { ProjectFile } from '../project/project-file.ts';
import { changeSettings, readSettings } from './settings.ts';

const mostRecent = 10;

export function recentProjects(): RecentProject[] {
  return readSettings().recent.filter(({ path }) => existsSync(path));
}

/** The one project that the editor has open. */
export class Workspace {
  private file: ProjectFile | undefined;
  private isEdited = false;
  private readonly onChange: () => void;

  constructor(onChange: () => void) {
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
    return { path: this.project.path, summaries: this.project.summariesAsJson() };
  }

  /** The project that was open stays open if this one cannot be. */
  open(path: string): OpenProject {
    if (this.file?.path === path) this.tidy();
    return this.adopt(ProjectFile.open(path, 'edit'));
  }

  adopt(file: ProjectFile): OpenProject {
    let summaries: string;
    try {
      summaries = file.summariesAsJson();
      this.remember(file);
    } catch (error) {
      file.close();
      throw error;
    }
    this.release();
    this.file = file;
    this.onChange();
    return { path: file.path, summaries };
  }

  commit(content: Parameters<ProjectFile['commit']>[0]): boolean {
    this.isEdited = true;
    return this.project.commit(content);
  }

  close(): void {
    if (this.file && this.isEdited) this.remember(this.file);
    this.release();
    this.onChange();
  }

  private remember(file: ProjectFile): void {
    const entry = { path: file.path, name: file.list('game')[0]?.name ?? basename(file.path) };
    changeSettings(({ recent }) => ({
      recent: [entry, ...recent.filter(({ path }) => path !== entry.path)].slice(0, mostRecent),
    }));
  }

  private tidy(): void {
    try {
      if (this.isEdited) this.file?.dropUnusedMedia();
    } catch (error) {
      // Unused files only take up room, and the next session will try again.
      console.error(error);
    }
    this.isEdited = false;
  }

  private release(): void {
    this.tidy();
    this.file?.close();
    this.file = undefined;
  }
}

/* The contract between a window and the main process. Main checks every request against these schemas. */
import * as z from 'zod';
import type { Write } from './content/diff.ts';
import type { RecordSet } from './content/library.ts';
import { packNames } from './content/packs.ts';
import type { Problem } from './content/problems.ts';
import { kindNames, type AnyRecord, type Kind } from './content/records.ts';
import type { EditorCommand } from './editor-commands.ts';
import { idSchema } from './fields/schema.ts';
import type { Outcome } from './outcome.ts';

const kind = z.enum(kindNames);
/** 0 is the autosave. */
const slot = z.int().min(0).max(99);

export const saveRequests = {
  readSaves: z.tuple([]),
  writeSave: z.tuple([slot, z.string().max(64 * 2 ** 20)]),
};

export const gameRequests = { ...saveRequests, quit: z.tuple([]) };

export const editorRequests = {
  ...saveRequests,
  greet: z.tuple([]),
  newProject: z.tuple([]),
  openProject: z.tuple([]),
  /** Only a path from the list of recent projects. */
  openRecent: z.tuple([z.string()]),
  reloadProject: z.tuple([]),
  closeProject: z.tuple([]),
  /** With the edits that could not be written, so that a copy can rescue them. */
  saveCopy: z.tuple([z.array(z.object({ kind, id: idSchema, record: z.unknown() }))]),
  commit: z.tuple([z.array(z.object({ kind, id: idSchema, record: z.unknown() }))]),
  importMedia: z.tuple([]),
  listStock: z.tuple([]),
  /** As `readPack` does, for one record of the stock library and those that it needs. */
  takeStock: z.tuple([kind, idSchema]),
  printSpells: z.tuple([]),
  /** Puts the pack's files in the project, and gives its records for the window to add as one edit. */
  readPack: z.tuple([z.enum(packNames)]),
  exportText: z.tuple([]),
  check: z.tuple([]),
  build: z.tuple([z.object({ zip: z.boolean() })]),
  revealBuild: z.tuple([]),
  /** The window has written its edits, or its author has chosen to lose them. */
  confirmClose: z.tuple([]),
};

/** Sent by the bridge alone, with the paths of files that were really dropped. */
export const dropRequests = {
  openDropped: z.tuple([z.string()]),
  importDropped: z.tuple([z.array(z.string())]),
};

/** Answered at once, so that the editor can treat the project as if it were all in memory. */
export const readRequests = { readRecord: z.tuple([kind, z.string()]) };

export interface OpenProject {
  path: string;
  /** JSON, which crosses between processes faster than objects: `{ kind: [[id, name, sort], …] }`, in order. */
  summaries: string;
}

export interface RecentProject {
  path: string;
  name: string;
}

export interface Greeting {
  recent: RecentProject[];
  project: OpenProject | null;
  /** Why the project named on the command line did not open. */
  failure: string | null;
  target: string;
}

export interface Imported {
  /** Their files are in the project; the records are the window's to add, as one edit. */
  records: { kind: Kind; record: AnyRecord }[];
  failures: string[];
}

export interface BuiltGame {
  folder: string;
  executable: string;
  zip?: string;
}

export type CommitResult = 'written' | 'changedElsewhere';

/** Null stands for a dialog that was cancelled. */
export interface Replies {
  readSaves: Record<number, string>;
  writeSave: undefined;
  quit: undefined;
  greet: Greeting;
  newProject: OpenProject | null;
  openProject: OpenProject | null;
  openRecent: OpenProject;
  openDropped: OpenProject;
  reloadProject: OpenProject;
  closeProject: RecentProject[];
  saveCopy: string | null;
  commit: CommitResult;
  importMedia: Imported;
  listStock: RecordSet;
  takeStock: Write[];
  printSpells: string | null;
  importDropped: Imported;
  readPack: Write[];
  exportText: string | null;
  check: Problem[];
  build: BuiltGame | null;
  revealBuild: undefined;
  confirmClose: undefined;
  /** JSON: the record, or null. */
  readRecord: string;
}

type Requests = typeof gameRequests & typeof editorRequests & typeof dropRequests & typeof readRequests;
export type RequestName = keyof Requests;
export type Arguments<Name extends RequestName> = z.infer<Requests[Name]>;

export type Notice =
  | { type: 'command'; command: EditorCommand }
  | { type: 'openRecent'; path: string }
  | { type: 'progress'; step: string }
  | { type: 'closing' };

/** What the preload script puts on `window.talewright`. */
export interface Bridge {
  request<Name extends keyof typeof editorRequests | keyof typeof gameRequests>(
    name: Name,
    ...values: Arguments<Name>
  ): Promise<Outcome<Replies[Name]>>;
}

export interface EditorBridge<DroppedFile> extends Bridge {
  readRecord(kind: Kind, id: string): Outcome<Replies['readRecord']>;
  openDropped(file: DroppedFile): Promise<Outcome<OpenProject>>;
  importDropped(files: DroppedFile[]): Promise<Outcome<Imported>>;
  listen(listener: (notice: Notice) => void): void;
}

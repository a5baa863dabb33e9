/* The contract between a window and the main process. Main checks every request against these schemas. */
import * as z from 'zod';
import { querySchemas } from './analysis/questions.ts';
import type { QueryName } from './analysis/questions.ts';
import type { Write } from './content/diff.ts';
import type { Treatment } from './content/kinds/picture.ts';
import type { RecordSet } from './content/library.ts';
import { packNames } from './content/packs.ts';
import { kindNames } from './content/records.ts';
import type { AnyRecord, Kind, RecordOf } from './content/records.ts';
import type { Reference } from './content/references.ts';
import type { EditorCommand } from './editor-commands.ts';
import { hashSchema, idSchema } from './fields/schema.ts';
import type { Outcome } from './outcome.ts';
import type { Parcel } from './parcel.ts';
import { targetNames } from './targets.ts';
import type { Target } from './targets.ts';

const kind = z.enum(kindNames);
/** 0 is the autosave. */
const slot = z.int().min(0).max(99);

const saveRequests = {
  readSaves: z.tuple([]),
  writeSave: z.tuple([slot, z.string().max(64 * 2 ** 20)]),
};

export const gameRequests = { ...saveRequests, quit: z.tuple([]) };

export const editorRequests = {
  ...saveRequests,
  greet: z.tuple([]),
  newProject: z.tuple([]),
  /** To play, one copy is kept with the editor's settings. To take apart, a new one goes where the author says. */
  openSample: z.tuple([z.enum(['play', 'copy'])]),
  openProject: z.tuple([]),
  /** Only a path from the list of recent projects. */
  openRecent: z.tuple([z.string()]),
  reloadProject: z.tuple([]),
  closeProject: z.tuple([]),
  /** With the edits that could not be written, so that a copy can rescue them. */
  saveCopy: z.tuple([z.array(z.object({ kind, id: idSchema, record: z.unknown() }))]),
  commit: z.tuple([z.array(z.object({ kind, id: idSchema, record: z.unknown() }))]),

  listStock: z.tuple([]),
  /** As `readPack` does, for one record of the stock library and those that it needs. */
  takeStock: z.tuple([kind, idSchema]),
  printSpells: z.tuple([]),
  /** Puts the pack's files in the project, and gives its records for the window to add as one edit. */
  readPack: z.tuple([z.enum(packNames)]),
  exportText: z.tuple([]),
  ask: z.tuple([z.enum(Object.keys(querySchemas) as QueryName[]), z.unknown()]),

  /** The window has written its edits, or its author has chosen to lose them. */
  confirmClose: z.tuple([]),
};

const references = z.array(z.object({ kind, id: idSchema }));

/** Those that bring records give them to the window to add as one edit, having put their files in the project. */
export const exchangeRequests = {
  exportTable: z.tuple([kind]),
  /** With the kind that is on show, for a table whose columns suit several. */
  importTable: z.tuple([kind]),
  exportPo: z.tuple([z.string()]),
  importPo: z.tuple([]),
  copyRecords: z.tuple([references]),
  pasteRecords: z.tuple([z.string()]),
  /** Does what the Edit menu's Paste does. */
  paste: z.tuple([]),
  browseProject: z.tuple([]),
  /** From the project last browsed. */
  takeRecords: z.tuple([references]),
  listBackups: z.tuple([]),
  restoreBackup: z.tuple([z.string()]),
  openBackup: z.tuple([z.string()]),
  readSaveFile: z.tuple([]),
  saveMapPicture: z.tuple([z.string(), z.instanceof(Uint8Array)]),
};

export const mediaRequests = {
  importMedia: z.tuple([z.enum(['files', 'folder'])]),
  importPasted: z.tuple([z.string(), z.instanceof(Uint8Array)]),
  cancelImport: z.tuple([]),
  /** The hash of its original, its name, its treatment, and a pixel whose colour is to be transparent. */
  treatPicture: z.tuple([hashSchema, z.string(), z.unknown(), z.object({ x: z.int(), y: z.int() }).optional()]),
  /** From the file that this original came from or, if that is unknown or the last is true, from one that the author picks. */
  rereadPicture: z.tuple([hashSchema, z.unknown(), z.boolean()]),
  /** Puts these waiting files in the project, and drops the rest. */
  keepMedia: z.tuple([z.array(hashSchema)]),
};

const target = z.enum(targetNames);

export const buildRequests = {
  planBuilds: z.tuple([]),
  chooseRuntime: z.tuple([target]),
  /** With whether to make zips. */
  build: z.tuple([z.array(z.object({ target, signCommand: z.string() })), z.boolean()]),
  cancelBuild: z.tuple([]),
  /** By its place among those last built. */
  revealBuild: z.tuple([z.int()]),
};

/** A study is named as in `analysis/studies.ts`, whose worker checks what it is given. */
export const labRequests = { study: z.tuple([z.string(), z.unknown()]), cancelStudy: z.tuple([z.string()]) };

export const btcsRequests = { importBtcs: z.tuple([z.enum(['files', 'folder'])]), exportBtcs: z.tuple([]) };

/** Sent by the bridge alone, with the paths of files that were really dropped. */
export const dropRequests = {
  openDropped: z.tuple([z.tuple([z.string()])]),
  importDropped: z.tuple([z.array(z.string())]),
  importDroppedTables: z.tuple([z.array(z.string()), kind]),
  holdsBtcs: z.tuple([z.array(z.string())]),
  importDroppedBtcs: z.tuple([z.array(z.string())]),
};

/** Answered at once, so that the editor can treat the project as if it were all in memory. */
export const readRequests = {
  /** With an id, of that record alone. */
  readList: z.tuple([kind, z.string().optional()]),
  readRecords: z.tuple([kind, z.array(z.string())]),
};

export interface OpenProject {
  path: string;
}

export interface OtherProject extends OpenProject {
  lists: Partial<Record<Kind, Replies['readList']>>;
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
  target: Target;
}

export interface Imported {
  /** Their files wait for `keepMedia`; the records are the window's to add, as one edit. */
  records: { kind: Kind; record: AnyRecord }[];
  failures: string[];
}

export interface Treated {
  values: Partial<RecordOf<'picture'>> & Pick<RecordOf<'picture'>, 'original' | 'treatment'>;
  /** The file as it is, with the choices that would make a difference to it. Its image is its first frame. */
  source: {
    width: number;
    height: number;
    frames: number;
    image: string;
    palette: string;
    offers: (keyof Treatment)[];
  };
}

export interface TableChanges {
  writes: Write[];
  /** How many rows change nothing. */
  unchanged: number;
  /** The headings that name no field. */
  ignored: string[];
}

export type BtcsImport = { notes: string[] } & ({ opened: OpenProject } | { writes: Write[] });

export interface Taken {
  writes: Write[];
  /** Those that were asked for, by the ids that they have here. */
  wanted: Reference[];
}

export interface Backup {
  id: string;
  project: string;
  time: number;
  bytes: number;
}

export interface BuiltGame {
  folder: string;
  /** For a desktop. */
  executable?: string;
  /** For the web. */
  entry?: string;
  zip?: string;
}

export interface TargetPlan {
  target: Target;
  /** The file that the author has given, and the one that would otherwise be downloaded. */
  runtime: string | undefined;
  download: string | undefined;
  advice: string | undefined;
  signCommand: string;
}

export type Progress = (step: string) => void;

/** By the hash of a file: the pack that holds it, and its start and length there. */
export type MediaPacks = Record<string, [pack: string, start: number, length: number]>;

export type CommitResult = 'written' | 'changedElsewhere';

/** Null stands for a dialog that was cancelled. */
export interface Replies {
  readSaves: Record<number, string>;
  writeSave: undefined;
  quit: undefined;
  greet: Greeting;
  newProject: OpenProject | null;
  openSample: OpenProject | null;
  openProject: OpenProject | null;
  openRecent: OpenProject;
  openDropped: OpenProject;
  reloadProject: OpenProject;
  closeProject: RecentProject[];
  saveCopy: string | null;
  commit: CommitResult;
  importMedia: Imported;
  importPasted: Imported;
  cancelImport: undefined;
  treatPicture: Treated;
  rereadPicture: Treated | null;
  keepMedia: undefined;
  listStock: RecordSet;
  takeStock: Write[];
  printSpells: string | null;
  importDropped: Imported;
  importDroppedTables: TableChanges;
  holdsBtcs: boolean;
  importDroppedBtcs: BtcsImport | null;
  importBtcs: BtcsImport | null;
  exportBtcs: { folder: string; notes: string[] } | null;
  paste: undefined;
  readPack: Write[];
  exportText: string | null;
  ask: unknown;
  exportTable: string | null;
  importTable: TableChanges | null;
  copyRecords: string;
  pasteRecords: Taken;
  browseProject: OtherProject | null;
  takeRecords: Taken;
  listBackups: Backup[];
  restoreBackup: Write[];
  openBackup: OpenProject | null;
  readSaveFile: { name: string; save: unknown } | null;
  saveMapPicture: string | null;
  planBuilds: TargetPlan[];
  chooseRuntime: string | undefined;
  build: { built: BuiltGame[]; failure?: string };
  cancelBuild: undefined;
  study: Outcome<unknown> | null;
  cancelStudy: undefined;
  exportPo: string | null;
  importPo: { writes: Write[]; notes: string[] } | null;
  revealBuild: undefined;
  confirmClose: undefined;
  /** JSON, which crosses between processes faster than objects: `[[id, name, sort, tags], …]`, in order. */
  readList: string;
  /** JSON: each record, or null. */
  readRecords: string;
}

type Requests = typeof gameRequests &
  typeof editorRequests &
  typeof exchangeRequests &
  typeof mediaRequests &
  typeof btcsRequests &
  typeof buildRequests &
  typeof labRequests &
  typeof dropRequests &
  typeof readRequests;
export type RequestName = keyof Requests;
export type PageRequest = Exclude<RequestName, keyof typeof dropRequests | keyof typeof readRequests>;
export type Arguments<Name extends RequestName> = z.infer<Requests[Name]>;

export type Notice =
  | { type: 'command'; command: EditorCommand }
  | { type: 'openRecent'; path: string }
  | { type: 'progress'; step: string }
  | { type: 'study'; name: string; step: string }
  | { type: 'closing' };

/** What the preload script puts on `window.talewright`. */
export interface Bridge {
  request<Name extends PageRequest>(
    name: Name,
    values: Parcel<Arguments<Name>>,
  ): Promise<Parcel<Outcome<Replies[Name]>>>;
}

export interface EditorBridge<DroppedFile> extends Bridge {
  readList(kind: Kind, id?: string): Outcome<Replies['readList']>;
  readRecords(kind: Kind, ids: string[]): Outcome<Replies['readRecords']>;
  isOnDisk(file: DroppedFile): boolean;
  /** The page hands over the files themselves, and the bridge finds their paths. */
  sendDropped<Name extends keyof typeof dropRequests>(
    name: Name,
    files: DroppedFile[],
    kind?: Kind,
  ): Promise<Parcel<Outcome<Replies[Name]>>>;
  listen(listener: (notice: Notice) => void): void;
}

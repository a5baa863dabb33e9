import type { Diff } from '../content/diff.ts';
import { Grid } from '../content/grid.ts';
import type { Library } from '../content/library.ts';
import { Checker } from '../content/problems.ts';
import type { Problem } from '../content/problems.ts';
import { bySort, kindNames } from '../content/records.ts';
import type { AnyRecord, Kind, RecordOf, Summary } from '../content/records.ts';
import { keyOf, referencesOf } from '../content/references.ts';
import type { Reference } from '../content/references.ts';
import { ownerOf } from '../content/sites.ts';
import { Vocabulary, vocabularyKinds } from '../content/vocabulary.ts';
import type { FieldPath } from '../fields/field.ts';
import { problemsAmongRecords } from './shared-problems.ts';

interface Entry extends Reference {
  references: ReturnType<typeof referencesOf>;
  problems: Problem[];
}

/** Their checks read the rules. */
const ruledKinds: Kind[] = ['game', 'hero', 'encounter', 'special', 'city'];
/** Their formulas can depend on one another at any remove. */
const derivedKinds: Kind[] = ['attribute', 'pool', 'stat', 'shorthand'];

function readByMonsters(record: AnyRecord | null | undefined): string {
  const { conditions, armourClass } = (record ?? {}) as Partial<RecordOf<'rules'>>;
  return JSON.stringify([conditions, armourClass]);
}

/** Who uses what, and what is wrong, in a whole project. After an edit it looks again at the changed records and their users. */
export class ProjectIndex {
  readonly library: Library;
  vocabulary: Vocabulary;
  private readonly entries = new Map<string, Entry>();
  private readonly users = new Map<string, Set<Entry>>();
  private readonly stale = new Map<string, Reference>();
  private found: Problem[] | undefined;

  constructor(library: Library) {
    this.library = library;
    this.vocabulary = new Vocabulary(library);
    for (const kind of kindNames) this.suspectAll(kind);
  }

  /** Call it once the library holds these changes. */
  notice(diff: Diff): void {
    for (const change of diff) {
      const { kind, before, after } = change;
      this.suspect(change);
      this.suspectUsers(change, new Set());
      if (kind === 'rules') for (const each of ruledKinds) this.suspectAll(each);
      if (kind === 'rules' && readByMonsters(before) !== readByMonsters(after)) this.suspectAll('monster');
      if (kind === 'siderules') for (const each of ['side', 'siderules'] as const) this.suspectAll(each);
      if (kind === 'map' && after)
        for (const chunk of new Grid(this.library, after as RecordOf<'map'>).chunks())
          this.suspect({ kind: 'chunk', id: chunk.id });
    }
    const renames = diff.some(
      ({ kind, before, after }) =>
        vocabularyKinds.some((each) => each === kind) &&
        (derivedKinds.includes(kind) || before?.name !== after?.name || before?.sort !== after?.sort),
    );
    if (renames) {
      this.vocabulary = new Vocabulary(this.library);
      for (const kind of derivedKinds) this.suspectAll(kind);
    }
    // A name in a formula, or a number in a list, that meant nothing may mean something now.
    if (renames || diff.some(({ kind, before }) => !before && kind !== 'chunk'))
      for (const entry of this.entries.values()) if (entry.problems.length > 0) this.suspect(entry);
    this.found = undefined;
  }

  /** The records that point at this one, with the fields that do. A map's squares are given as their chunks. */
  usersOf(used: Reference): (Reference & { path: FieldPath })[] {
    this.refresh();
    return [...(this.users.get(keyOf(used)) ?? [])].flatMap(({ kind, id, references }) =>
      references
        .filter((each) => each.kind === used.kind && each.id === used.id)
        .map(({ path }) => ({ kind, id, path })),
    );
  }

  /** Whether anything but the record itself, or its own squares, points at it. */
  isUsed(used: Reference): boolean {
    this.refresh();
    for (const user of this.users.get(keyOf(used)) ?? []) {
      if (keyOf(ownerOf(user)) !== keyOf(used)) return true;
    }
    return false;
  }

  /** Errors first, then in the order of the tabs and their lists. */
  problems(): Problem[] {
    this.refresh();
    if (this.found) return this.found;
    const own = [...this.entries.values()].filter(({ problems }) => problems.length > 0);
    own.sort((first, second) => (keyOf(first) < keyOf(second) ? -1 : 1));
    const all = [...own.flatMap(({ problems }) => problems), ...problemsAmongRecords(this)];
    const summaryOf = ({ kind, id }: Problem): Summary =>
      this.library.summary(kind, id) ?? { id, name: '', sort: '', tags: '' };
    return (this.found = all.sort(
      (first, second) =>
        Number(first.severity === 'warning') - Number(second.severity === 'warning') ||
        Number(first.unused ?? false) - Number(second.unused ?? false) ||
        kindNames.indexOf(first.kind) - kindNames.indexOf(second.kind) ||
        bySort(summaryOf(first), summaryOf(second)),
    ));
  }

  private suspect({ kind, id }: Reference): void {
    this.stale.set(keyOf({ kind, id }), { kind, id });
  }

  private suspectAll(kind: Kind): void {
    for (const { id } of this.library.list(kind)) this.suspect({ kind, id });
  }

  private suspectUsers(used: Reference, seen: Set<Entry>): void {
    for (const user of this.users.get(keyOf(used)) ?? []) {
      if (seen.has(user)) continue;
      seen.add(user);
      this.suspect(user);
      // What a special needs of its square depends on those that it calls, and a shorthand is read where it is used.
      if (user.kind === 'shorthand' || (user.kind === 'special' && used.kind === 'special'))
        this.suspectUsers(user, seen);
    }
    if (used.kind === 'pool') this.suspectAll('hero');
  }

  private refresh(): void {
    if (this.stale.size === 0) return;
    const checker = new Checker(this.vocabulary);
    for (const [key, { kind, id }] of this.stale) {
      const old = this.entries.get(key);
      for (const used of old?.references ?? []) this.users.get(keyOf(used))?.delete(old!);
      this.entries.delete(key);
      const record = this.library.get(kind, id);
      if (!record) continue;
      const entry = {
        kind,
        id,
        references: referencesOf(this.vocabulary, kind, record),
        problems: checker.problemsOf(kind, record),
      };
      this.entries.set(key, entry);
      for (const used of entry.references)
        this.users.set(keyOf(used), (this.users.get(keyOf(used)) ?? new Set()).add(entry));
    }
    this.stale.clear();
  }
}

export function checkProject(library: Library): Problem[] {
  return new ProjectIndex(library).problems();
}

/* What the editor asks about the whole project. The answers are worked out off the window's thread. */
import { mapIdOfChunk } from '../content/chunks.ts';
import { Grid } from '../content/grid.ts';
import type { Square } from '../content/grid.ts';
import { allOf } from '../content/library.ts';
import { cellText, columnsOf, compareCells } from '../content/notation/columns.ts';
import { Notation } from '../content/notation/plain-values.ts';
import type { Problem } from '../content/problems.ts';
import { kindNames, newRecord } from '../content/records.ts';
import { keyOf } from '../content/references.ts';
import type { Reference } from '../content/references.ts';
import { ownerOf, siteIn, titleOfSite } from '../content/sites.ts';
import type { Site } from '../content/sites.ts';
import { matchesIn, patternOf } from '../content/texts.ts';
import type { TextQuery } from '../content/texts.ts';
import { valueAt } from '../fields/walk.ts';
import { progressOf, sourceTexts } from '../text/translating.ts';
import type { ProjectIndex } from './project-index.ts';
import type { QueryName, Question } from './questions.ts';

export type Answer<Name extends QueryName> = ReturnType<(typeof queries)[Name]>;

/** More than this would only slow the window that lists them. */
const mostListed = 300;

export interface Listed<T> {
  first: T[];
  total: number;
}

export type TitledSite = Site & { title: string };

function titled({ library }: ProjectIndex, { kind, id, path }: Site): TitledSite {
  const site = siteIn(kind, library.get(kind, id)!, path);
  return { ...site, title: titleOfSite(library, site) };
}

/** Those uses that would be left if these records were deleted. */
function usesFromOutside(index: ProjectIndex, { kind, ids }: Question<'uses'>): Site[] {
  const own = new Set(ids.map((id) => keyOf({ kind, id })));

  return ids.flatMap((id) => index.usersOf({ kind, id })).filter((use) => !own.has(keyOf(ownerOf(use))));
}

function textMatches({ library, vocabulary }: ProjectIndex, query: TextQuery): (Site & { parts: string[] })[] {
  const pattern = patternOf(query);
  return kindNames.flatMap((kind) =>
    allOf(library, kind).flatMap((record) =>
      matchesIn(vocabulary, kind, record, query, pattern).map(({ path, parts }) => ({
        kind,
        id: record.id,
        path,
        parts,
      })),
    ),
  );
}

const distinct = (sites: Reference[]): Reference[] => [
  ...new Map(sites.map(({ kind, id }) => [keyOf({ kind, id }), { kind, id }])).values(),
];

export const queries = {
  problems(index, { unused }): Listed<Problem> & { errors: number; warnings: number; unused: number } {
    const all = index.problems();
    const errors = all.filter(({ severity }) => severity === 'error').length;
    const used = all.filter((problem) => !problem.unused);
    const shown = unused ? all : used;
    return {
      first: shown.slice(0, mostListed),
      total: shown.length,
      errors,
      warnings: used.length - errors,
      unused: all.length - used.length,
    };
  },

  /** Those that the record's own form cannot find by itself. */
  problemsOf: (index, { kind, id }): Problem[] =>
    index
      .problems()
      .filter((each) => each.id === id && each.kind === kind && !each.unused && (each.square ?? each.isShared))
      .slice(0, mostListed),

  uses(index, question): Listed<TitledSite> {
    const uses = usesFromOutside(index, question);
    const first = uses.slice(0, mostListed).map((use) => titled(index, use));
    return { first: first.sort((a, b) => compareCells(a.title, b.title)), total: uses.length };
  },

  users: (index, { kind, ids }): Reference[] => distinct(ids.flatMap((id) => index.usersOf({ kind, id }))),

  find(index, query): Listed<TitledSite & { parts: string[]; holder: Site }> {
    const matches = textMatches(index, query);
    return {
      first: matches.slice(0, mostListed).map(({ parts, ...holder }) => ({ ...titled(index, holder), parts, holder })),
      total: matches.length,
    };
  },

  holders: (index, query): Reference[] => distinct(textMatches(index, query)),

  translated: ({ library }, id): ReturnType<typeof progressOf> =>
    progressOf(sourceTexts(library), library.get('translation', id) ?? newRecord('translation')),

  /** Ids, in the order of one column. */
  order({ library, vocabulary }, { kind, column: key }): string[] {
    const column = columnsOf(library, kind).find((each) => each.key === key);
    const notation = new Notation(vocabulary);
    const cells = allOf(library, kind).map(
      (record) => [record.id, column ? cellText(notation, record, column) : ''] as const,
    );
    return cells.sort(([, first], [, second]) => compareCells(first, second)).map(([id]) => id);
  },

  /** The squares of a map that teleports lead to. */
  arrivals(index, map): Square[] {
    return index.usersOf({ kind: 'map', id: map }).flatMap(({ kind, id, path }) => {
      const place = path.at(-2) === 'to' && (valueAt(index.library.get(kind, id), path.slice(0, -1)) as Square);
      return place ? [{ x: place.x, y: place.y }] : [];
    });
  },

  /** The specials that are placed on this map and used nowhere else, for which “this map” can mean no other. */
  localSpecials(index, id): string[] {
    const map = index.library.get('map', id);
    const placed = new Set(
      map ? new Grid(index.library, map).placements().flatMap(({ special }) => special ?? []) : [],
    );
    return [...placed].filter((special) =>
      index
        .usersOf({ kind: 'special', id: special })
        .every((use) => use.kind === 'chunk' && mapIdOfChunk(use.id) === id),
    );
  },
} satisfies { [Name in QueryName]: (index: ProjectIndex, question: Question<Name>) => unknown };

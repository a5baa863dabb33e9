/* Problems that no record has by itself. */
import { spareTag, tagsOf } from '../content/kind.ts';
import { allOf } from '../content/library.ts';
import type { Library } from '../content/library.ts';
import type { Problem } from '../content/problems.ts';
import { kinds, listedKinds } from '../content/records.ts';
import type { AnyRecord, Kind, RecordOf } from '../content/records.ts';
import type { Reference } from '../content/references.ts';
import { withCallees } from '../content/script/parameters.ts';
import { titleOfSite } from '../content/sites.ts';
import type { Site } from '../content/sites.ts';
import { wanderersByLevel } from '../content/wanderers.ts';
import type { FieldPath } from '../fields/field.ts';
import { valueAt, visitFields } from '../fields/walk.ts';
import { normalName } from '../formula/suggest.ts';
import { lazily } from '../lazily.ts';
import { progressOf, sourceTexts } from '../text/translating.ts';

export interface Survey {
  library: Library;
  usersOf(used: Reference): (Reference & { path: FieldPath })[];
  isUsed(used: Reference): boolean;
}

type Warn = (site: Site, detail: string) => void;

/** For each kind that can go unused, whether play reaches a record that nothing points at. */
const isReached: { [K in Kind]?: (record: RecordOf<K>) => boolean } = {
  monster: ({ wanders, trait }) => wanders || trait !== null,
  hero: ({ trait }) => trait !== null,
  spell: ({ school }) => school !== null,
  ...Object.fromEntries(
    [
      'item',
      'shop',
      'encounter',
      'droptable',
      'affliction',
      'map',
      'special',
      'flag',
      'counter',
      'quest',
      'picture',
      'sound',
      'font',
      'wallset',
      'decoration',
      'status',
      'city',
    ].map((kind) => [kind, () => false]),
  ),
};

function unusedRecords(survey: Survey): Reference[] {
  return (Object.entries(isReached) as [Kind, (record: AnyRecord) => boolean][]).flatMap(([kind, reached]) =>
    allOf(survey.library, kind)
      .filter(
        (record) => !reached(record) && !survey.isUsed({ kind, id: record.id }) && !tagsOf(record).includes(spareTag),
      )
      .map(({ id }) => ({ kind, id })),
  );
}

/** The types of the steps, conditions or other things that hold this use of a flag or a counter. */
function holdersOf(library: Library, { kind, id, path }: Site): (string | undefined)[] {
  const holder = valueAt(library.get(kind, id), path.slice(0, -1)) as { type?: string; special?: string | null };
  if (kind !== 'chunk' || path[0] !== 'placements' || path.at(-1) !== 'flag') {
    return [path.at(-1) === 'flag' || path.at(-1) === 'counter' ? holder.type : undefined];
  }
  return withCallees(library, holder.special ?? '').flatMap((special) => {
    const types: string[] = [];
    visitFields(kinds.special.fields, special, (field, value, at) => {
      if (field.kind === 'reference' && field.given === 'flag' && value === null)
        types.push(valueAt(special, [...at.slice(0, -1), 'type']) as string);
    });
    return types;
  });
}

function checkMemory(survey: Survey, warn: Warn): void {
  const { library } = survey;
  for (const [kind, writer, verb] of [
    ['flag', 'setFlag', 'sets'],
    ['counter', 'count', 'changes'],
  ] as const) {
    for (const { id } of library.list(kind)) {
      const holders = survey.usersOf({ kind, id }).flatMap((use) => holdersOf(library, use));
      if (!holders.includes(writer) && holders.some((type) => type !== 'clearFlag'))
        warn({ kind, id, path: [] }, `It is read, but nothing ${verb} it.`);
    }
  }
}

function checkSpellCodes(library: Library, warn: Warn): void {
  for (const [code, spells] of Map.groupBy(allOf(library, 'spell'), (spell) => normalName(spell.code))) {
    if (code === '' || spells.length < 2) continue;
    spells.forEach(({ id }, index) =>
      warn({ kind: 'spell', id, path: ['code'] }, `“${spells[index === 0 ? 1 : 0]!.name}” has the same code.`),
    );
  }
}

function checkWanderers(library: Library, warn: Warn): void {
  const levels = lazily(() => wanderersByLevel(library));
  for (const { id, wanderChance, encounters, difficulty } of allOf(library, 'map')) {
    if (wanderChance > 0 && encounters === null && !levels().has(difficulty)) {
      warn(
        { kind: 'map', id, path: ['difficulty'] },
        `No wandering monster is of level ${difficulty}, so none will be met here.`,
      );
    }
  }
}

function checkTranslations(library: Library, warn: Warn): void {
  const texts = lazily(() => sourceTexts(library));
  for (const translation of allOf(library, 'translation')) {
    const { stale } = progressOf(texts(), translation);
    if (stale > 0)
      warn(
        { kind: 'translation', id: translation.id, path: [] },
        `${stale === 1 ? 'One text has' : `${stale} texts have`} a stale translation, and will be shown untranslated.`,
      );
  }
}

export function problemsAmongRecords(survey: Survey): Problem[] {
  const { library } = survey;
  const problems: Problem[] = [];
  const warn = (site: Site, detail: string, unused?: true): void =>
    void problems.push({
      ...site,
      severity: 'warning',
      isShared: true,
      detail,
      message: `${titleOfSite(library, site)}: ${detail}`,
      ...(unused && { unused }),
    });

  for (const kind of listedKinds.filter((each) => kinds[each].single && library.list(each).length === 0)) {
    const message = `The project has no ${kinds[kind].noun} record.`;
    problems.push({ severity: 'error', kind, id: kind, path: [], detail: message, message });
  }
  checkSpellCodes(library, warn);
  checkWanderers(library, warn);
  checkMemory(survey, warn);
  checkTranslations(library, warn);
  for (const each of unusedRecords(survey))
    warn({ ...each, path: [] }, each.kind === 'map' ? 'Nothing leads to it.' : 'Nothing uses it.', true);
  return problems;
}

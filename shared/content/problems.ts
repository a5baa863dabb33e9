import type { Field, FieldPath, Fields } from '../fields/field.ts';
import { labelOfPath, visitFields } from '../fields/walk.ts';
import { formulasIn } from '../formula/blanks.ts';
import { withNames } from '../formula/rename.ts';
import { normalName } from '../formula/suggest.ts';
import { lazily } from './creature-names.ts';
import { FormulaChecker } from './formula-checks.ts';
import { Grid } from './grid.ts';
import type { Placement, Square } from './grid.ts';
import { mark, placement } from './kinds/world.ts';
import { allOf } from './library.ts';
import type { Library } from './library.ts';
import { recordChecks } from './record-checks.ts';
import type { Report, Survey } from './record-checks.ts';
import { kinds, listedKinds, titleOf } from './records.ts';
import type { AnyRecord, Kind, RecordOf } from './records.ts';
import { parametersOf } from './script/parameters.ts';
import { statTree } from './stat-tree.ts';
import { Vocabulary } from './vocabulary.ts';
import { wanderersByLevel } from './wanderers.ts';

export interface Problem {
  /** Errors stop Build; warnings do not. */
  severity: 'error' | 'warning';
  kind: Kind;
  id: string;
  path: FieldPath;
  /** Where on a map it is. */
  square?: Square;
  /** What is wrong, for showing beside the field. */
  detail: string;
  /** The same with the record and the field named, for lists. */
  message: string;
}

type Place = Square & { map: string | null; from?: 'corner' | 'here' };

export class Checker {
  readonly formulas: FormulaChecker;
  private readonly vocabulary: Vocabulary;
  private readonly library: Library;
  private readonly survey: Survey;
  private readonly circularStats = lazily(() => statTree(this.vocabulary).filter((stat) => stat.circular));

  /** `remember` keeps a result for as long as the records that it was made from stay the same. */
  constructor(vocabulary: Vocabulary, remember: <T>(make: () => T) => () => T = lazily) {
    const { library } = vocabulary;
    this.vocabulary = vocabulary;
    this.library = library;
    this.survey = {
      library,
      spellsByCode: remember(() => Map.groupBy(allOf(library, 'spell'), ({ code }) => normalName(code))),
      wanderingLevels: remember(() => wanderersByLevel(library)),
    };
    this.formulas = new FormulaChecker(vocabulary);
  }

  problemsOf(kind: Kind, record: AnyRecord): Problem[] {
    const { fields } = kinds[kind];
    const problems: Problem[] = [];
    const report: Report = (path, detail, severity = 'error') => {
      const where = [titleOf(kind, record), labelOfPath(fields, record, path)].filter(Boolean).join(', ');
      problems.push({ severity, kind, id: record.id, path, detail, message: `${where}: ${detail}` });
    };
    this.checkFields(fields, record, report);
    if (kind === 'attribute' || kind === 'pool' || kind === 'stat') {
      for (const { base } of this.circularStats()) {
        if (base?.kind === kind && base.id === record.id) report([base.key], 'This value is worked out from itself.');
      }
    }
    const check = recordChecks[kind] as ((record: AnyRecord, survey: Survey, report: Report) => void) | undefined;
    check?.(record, this.survey, report);
    if (kind === 'map') problems.push(...this.problemsOfSquares(record as RecordOf<'map'>));
    return problems;
  }

  checkFields(fields: Fields, values: object, report: Report): void {
    visitFields(fields, values, (field, value, path) => {
      const fault = this.faultIn(field, value);
      if (fault) report(path, fault, field.kind === 'text' || field.kind === 'message' ? 'warning' : 'error');
    });
  }

  checkPlacement(placed: Placement, report: Report): void {
    this.checkFields(placement.fields, placed, report);
    for (const [key, isNeeded] of parametersOf(this.library, placed.special ?? '')) {
      const isMissing = key === 'to' ? placed.to.map === null : placed[key] === null;
      const what = key === 'to' ? 'destination' : key;
      if (isNeeded && isMissing)
        report([key], `The special needs this square to give it ${what === 'item' ? 'an' : 'a'} ${what}.`);
    }
  }

  private problemsOfSquares(map: RecordOf<'map'>): Problem[] {
    const problems: Problem[] = [];
    const at =
      ({ x, y }: Square): Report =>
      (_path, fault, severity = 'error') => {
        const detail = `Square ${x}, ${y}: ${fault}`;
        const message = `${titleOf('map', map)}, square ${x}, ${y}: ${fault}`;
        problems.push({ severity, kind: 'map', id: map.id, path: [], square: { x, y }, detail, message });
      };
    const grid = new Grid(this.library, map);
    for (const placed of grid.placements()) this.checkPlacement(placed, at(placed));
    for (const marked of grid.marks()) this.checkFields(mark.fields, marked, at(marked));
    return problems;
  }

  private faultIn(field: Field, value: unknown): string | undefined {
    switch (field.kind) {
      case 'text':
        return field.required && (value as string).trim() === '' ? 'This is empty.' : undefined;
      case 'message': {
        if ((value as string).trim() === '') return field.required ? 'This is empty.' : undefined;
        for (const blank of formulasIn(value as string)) {
          const shown = withNames(this.vocabulary.namesFor(field), blank);
          const mistake = this.formulas.mistakeIn({ ...field, kind: 'formula', initial: '' }, shown);
          if (mistake) return `{${shown}} will be printed as it is. ${mistake.message}`;
        }
        return undefined;
      }
      case 'integer': {
        const isInRange = (value as number) >= field.min && (value as number) <= field.max;
        return isInRange
          ? undefined
          : `Must be from ${field.min.toLocaleString('en')} to ${field.max.toLocaleString('en')}.`;
      }
      case 'formula':
      case 'modifier':
      case 'stat': {
        const shown = withNames(this.vocabulary.namesFor(field), value as string);
        const mistake = this.formulas.mistakeIn(field, shown);
        return (
          mistake && (shown.trim() ? `${mistake.message} (at character ${mistake.span.start + 1})` : mistake.message)
        );
      }
      case 'reference': {
        const { noun } = kinds[field.to as Kind];
        if (value === null) return field.blank ? undefined : `No ${noun} is chosen.`;
        return this.library.summary(field.to as Kind, value as string) ? undefined : `The ${noun} chosen here is gone.`;
      }
      case 'list': {
        const { length } = value as unknown[];
        if (length < (field.least ?? 0)) return `Needs at least ${field.least}.`;
        return length > (field.most ?? Infinity) ? `Can have at most ${field.most}.` : undefined;
      }
      case 'group':
        return field.isPlace ? this.faultInPlace(value as Place) : undefined;
      case 'media':
        return value === '' && !field.optional ? 'The file is missing. Import it again.' : undefined;
      case 'boolean':
      case 'choice':
      case 'colour':
      case 'keyed':
      case 'variant':
        return undefined;
    }
  }

  private faultInPlace(place: Place): string | undefined {
    const map: RecordOf<'map'> | undefined = place.map === null ? undefined : this.library.get('map', place.map);
    if (!map || place.from === 'here' || new Grid(this.library, map).contains(place)) return undefined;
    return `Square ${place.x}, ${place.y} is off “${map.name}”, whose last square is ${map.width - 1}, ${map.height - 1}.`;
  }
}

/** Errors first. */
export function checkProject(library: Library): Problem[] {
  const checker = new Checker(new Vocabulary(library));
  const problems = listedKinds.flatMap((kind): Problem[] => {
    const records = allOf(library, kind);
    if (records.length > 0 || !kinds[kind].single) return records.flatMap((record) => checker.problemsOf(kind, record));
    const message = `The project has no ${kinds[kind].noun} record.`;
    return [{ severity: 'error', kind, id: kind, path: [], detail: message, message }];
  });
  return problems.sort((first, second) => first.severity.localeCompare(second.severity));
}

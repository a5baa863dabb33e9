import type { Field, FieldPath } from '../fields/field.ts';
import { labelOfPath, visitFields } from '../fields/walk.ts';
import { withNames } from '../formula/rename.ts';
import { lazily } from './creature-names.ts';
import { FormulaChecker } from './formula-checks.ts';
import type { Square } from './grid.ts';
import { allOf } from './library.ts';
import type { Library } from './library.ts';
import { recordChecks } from './record-checks.ts';
import type { Report } from './record-checks.ts';
import { kinds, listedKinds, titleOf } from './records.ts';
import type { AnyRecord, Kind, RecordOf } from './records.ts';
import { statTree } from './stat-tree.ts';
import { Vocabulary } from './vocabulary.ts';

export interface Problem {
  /** Errors stop Build; warnings do not. */
  severity: 'error' | 'warning';
  kind: Kind;
  id: string;
  path: FieldPath;
  /** What is wrong, for showing beside the field. */
  detail: string;
  /** The same with the record and the field named, for lists. */
  message: string;
}

export class Checker {
  readonly formulas: FormulaChecker;
  private readonly vocabulary: Vocabulary;
  private readonly library: Library;
  private readonly circularStats = lazily(() => statTree(this.vocabulary).filter((stat) => stat.circular));

  constructor(vocabulary: Vocabulary) {
    this.vocabulary = vocabulary;
    this.library = vocabulary.library;
    this.formulas = new FormulaChecker(vocabulary);
  }

  problemsOf(kind: Kind, record: AnyRecord): Problem[] {
    const { fields } = kinds[kind];
    const problems: Problem[] = [];
    const report: Report = (path, detail, severity = 'error') => {
      const where = [titleOf(kind, record), labelOfPath(fields, record, path)].filter(Boolean).join(', ');
      problems.push({ severity, kind, id: record.id, path, detail, message: `${where}: ${detail}` });
    };
    visitFields(fields, record, (field, value, path) => {
      const fault = this.faultIn(field, value);
      if (fault) report(path, fault, field.kind === 'text' ? 'warning' : 'error');
    });
    if (kind === 'attribute' || kind === 'pool' || kind === 'stat') {
      for (const { base } of this.circularStats()) {
        if (base?.kind === kind && base.id === record.id) report([base.key], 'This value is worked out from itself.');
      }
    }
    const check = recordChecks[kind] as ((record: AnyRecord, library: Library, report: Report) => void) | undefined;
    check?.(record, this.library, report);
    return problems;
  }

  private faultIn(field: Field, value: unknown): string | undefined {
    switch (field.kind) {
      case 'text':
        return field.required && (value as string).trim() === '' ? 'This is empty.' : undefined;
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
        return field.isPlace ? this.faultInPlace(value as Square & { map: string | null }) : undefined;
      case 'media':
        return value === '' ? 'The file is missing. Import it again.' : undefined;
      case 'boolean':
      case 'choice':
      case 'colour':
      case 'keyed':
      case 'variant':
        return undefined;
    }
  }

  private faultInPlace(place: Square & { map: string | null }): string | undefined {
    const map: RecordOf<'map'> | undefined = place.map === null ? undefined : this.library.get('map', place.map);
    if (!map || (place.x < map.width && place.y < map.height)) return undefined;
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

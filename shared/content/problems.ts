import type { Field, Fields } from '../fields/field.ts';
import { labelOfPath, visitFields } from '../fields/walk.ts';
import { formulasIn } from '../formula/blanks.ts';
import { withNames } from '../formula/rename.ts';
import { lazily } from '../lazily.ts';
import { mapIdOfChunk } from './chunks.ts';
import { FormulaChecker } from './formula-checks.ts';
import { Grid } from './grid.ts';
import type { Placement, Square } from './grid.ts';
import { mark, placement } from './kinds/world.ts';
import type { Library } from './library.ts';
import { faultInTags } from './markup.ts';
import { faultInMelody } from './melody.ts';
import { faultInPicks } from './picks.ts';
import { recordChecks } from './record-checks.ts';
import { kinds, titleOf } from './records.ts';
import type { AnyRecord, Kind, RecordOf } from './records.ts';
import type { Report } from './report.ts';
import { parametersOf } from './script/parameters.ts';
import type { Site } from './sites.ts';
import { statTree } from './stat-tree.ts';
import type { Vocabulary } from './vocabulary.ts';

export interface Problem extends Site {
  /** Errors stop Build; warnings do not. */
  severity: 'error' | 'warning';
  /** All that is wrong is that nothing uses the record. */
  unused?: true;
  /** It takes other records to find. */
  isShared?: true;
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

  private readonly circularStats = lazily(() => statTree(this.vocabulary).filter((stat) => stat.circular));

  constructor(vocabulary: Vocabulary) {
    this.vocabulary = vocabulary;
    this.library = vocabulary.library;
    this.formulas = new FormulaChecker(vocabulary);
  }

  /** Those that can be told from the record and what it points at. */
  problemsOf(kind: Kind, record: AnyRecord): Problem[] {
    if (kind === 'chunk') return this.problemsOfSquares(record as RecordOf<'chunk'>);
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
    const check = recordChecks[kind] as ((record: AnyRecord, library: Library, report: Report) => void) | undefined;
    check?.(record, this.library, report);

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

  private problemsOfSquares(chunk: RecordOf<'chunk'>): Problem[] {
    const map = this.library.summary('map', mapIdOfChunk(chunk.id));
    if (!map) return [];
    const problems: Problem[] = [];
    const at =
      ({ x, y }: Square): Report =>
      (_path, fault, severity = 'error') => {
        const detail = `Square ${x}, ${y}: ${fault}`;
        const message = `${titleOf('map', map)}, square ${x}, ${y}: ${fault}`;
        problems.push({ severity, kind: 'map', id: map.id, path: [], square: { x, y }, detail, message });
      };

    for (const placed of chunk.placements) this.checkPlacement(placed, at(placed));
    for (const marked of chunk.marks) this.checkFields(mark.fields, marked, at(marked));
    return problems;
  }

  private faultIn(field: Field, value: unknown): string | undefined {
    switch (field.kind) {
      case 'text':
        if (field.melody) return faultInMelody(value as string);
        if (field.tags) return faultInTags(value as string, field.tags);
        return field.required && (value as string).trim() === '' ? 'This is empty.' : undefined;
      case 'picks':
        return faultInPicks(this.library, field, value as string);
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

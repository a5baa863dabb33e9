import { clamp } from '../clamp.ts';
import { FormulaLinker, statKeyOf } from '../content/formula-linker.ts';
import type { PlainMeaning } from '../content/formula-linker.ts';
import { pickedIds } from '../content/picks.ts';
import { kinds, titleOf } from '../content/records.ts';
import type { Kind, RecordOf } from '../content/records.ts';
import type { Vocabulary } from '../content/vocabulary.ts';
import type { Field, FormulaField, MessageField, ModifierField } from '../fields/field.ts';
import { mapFields } from '../fields/walk.ts';
import { splitBlanks, wordBlankOf } from '../formula/blanks.ts';
import type { Formula, Term } from '../formula/compile.ts';
import { noDice } from '../formula/dice.ts';
import type { Reader } from '../formula/operators.ts';
import { attempt, FormulaError } from '../formula/syntax.ts';
import { blankFormula, gameFormula } from './compiled.ts';
import type { Change, Compiled, GameFormula, Message, Scope } from './compiled.ts';
import type { Layout } from './layout.ts';
import type { Reading } from './readers.ts';

export type TermSource = (meaning: PlainMeaning, reading: Reading) => Term<Scope>;

/** A mistake is reported when play reaches it, so that the rest of a half-finished game can be tested. */
function usable(result: Formula<Scope> | FormulaError, origin: string): GameFormula {
  if (!(result instanceof FormulaError)) return gameFormula(result);
  const read = (scope: Scope): number => {
    scope.fault(`${origin}: ${result.message}`);
    return 0;
  };
  return gameFormula({ read, origin });
}

/** For dice where there may be none. Merely showing such a value would otherwise change the course of the game. */
function withoutDice({ read, varies, origin }: GameFormula): GameFormula {
  const steady = (scope: Scope): number => {
    const { dice } = scope;
    scope.dice = noDice;
    const value = read(scope);
    scope.dice = dice;
    return value;
  };
  return gameFormula({ read: steady, varies, origin });
}

/** Compiles the formulas in a record, whatever its kind, by following its field list. */
export class RecordCompiler {
  /** Scales hit formulas. The game sets it once its rules are known. */
  odds: Reader<Scope> | undefined;
  private readonly vocabulary: Vocabulary;
  private readonly layout: Layout;
  private readonly linkers: Record<Reading, FormulaLinker<Scope>>;

  constructor(vocabulary: Vocabulary, layout: Layout, terms: TermSource) {
    this.vocabulary = vocabulary;
    this.layout = layout;
    const linker = (reading: Reading): FormulaLinker<Scope> =>
      new FormulaLinker(vocabulary, (meaning) => terms(meaning, reading));
    this.linkers = { stats: linker('stats'), plain: linker('plain') };
  }

  record<K extends Kind>(kind: K, record: RecordOf<K>): Compiled<RecordOf<K>> {
    const title = titleOf(kind, record);
    const compiled = mapFields(kinds[kind].fields, record, (field, value) => this.value(field, value, title));
    return compiled as Compiled<RecordOf<K>>;
  }

  formula(field: FormulaField, text: string, origin: string, reading: Reading = 'stats'): GameFormula {
    if (text.trim() === '') return blankFormula;
    const extras = { origin, odds: field.test === 'hit' ? this.odds : undefined, isPercent: field.test === 'percent' };
    const formula = usable(
      attempt(() => this.linkers[reading].formula(this.vocabulary.namesFor(field), text, extras)),
      origin,
    );
    return field.steady && formula.rolls ? withoutDice(formula) : formula;
  }

  private modifier(field: ModifierField, text: string, origin: string): Change {
    const result = attempt(() => this.linkers.plain.modifier(this.vocabulary.namesFor(field), text, { origin }));
    if (result instanceof FormulaError) return { operation: 'add', amount: usable(result, origin), text };
    return { operation: result.operation, amount: usable(result.amount, origin), text };
  }

  /** A blank that is no formula stays as it was typed. */
  private message(field: MessageField, text: string, origin: string): Message {
    return splitBlanks(text).map((part, index) => {
      if (index % 2 === 0) return part;
      const word = wordBlankOf(part);
      if (word) return { word };
      const formula = attempt(() => this.linkers.stats.formula(this.vocabulary.namesFor(field), part, { origin }));
      return formula instanceof FormulaError ? `{${part}}` : usable(formula, origin);
    });
  }

  private value(field: Field, value: unknown, title: string): unknown {
    if (field.kind === 'formula') return this.formula(field, value as string, `${title}, ${field.label}`);
    if (field.kind === 'modifier') return this.modifier(field, value as string, `${title}, ${field.label}`);
    if (field.kind === 'message') return this.message(field, value as string, `${title}, ${field.label}`);
    // One out of range is a problem for its author, and meanwhile plays as the nearest that is not.
    if (field.kind === 'integer') return clamp(value as number, field.min, field.max);
    if (field.kind === 'picks') return pickedIds(this.vocabulary.library, field, value as string);
    if (field.kind !== 'stat') return value;
    const key = attempt(() => statKeyOf(this.vocabulary.namesFor(field), value as string));
    return key instanceof FormulaError ? -1 : this.layout.stat(key);
  }
}

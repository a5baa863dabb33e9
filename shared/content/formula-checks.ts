import type { FormulaLikeField } from '../fields/field.ts';
import type { Term } from '../formula/compile.ts';
import type { FormulaScope } from '../formula/operators.ts';
import { attempt, FormulaError } from '../formula/syntax.ts';
import { FormulaLinker, statKeyOf } from './formula-linker.ts';
import type { Vocabulary } from './vocabulary.ts';

/** Finds the mistakes in formulas by compiling them against names that read nothing. */
export class FormulaChecker {
  private readonly vocabulary: Vocabulary;
  private readonly linker: FormulaLinker<FormulaScope>;

  constructor(vocabulary: Vocabulary) {
    this.vocabulary = vocabulary;
    this.linker = new FormulaLinker(vocabulary, (meaning): Term<FormulaScope> => ({
      read: () => 0,
      rolls: meaning.type === 'circumstance' && meaning.name === 'weaponDamage',
    }));
  }

  mistakeIn(field: FormulaLikeField, text: string): FormulaError | undefined {
    const whole = { start: 0, end: text.length };
    if (text.trim() === '') {
      return field.kind === 'formula' && field.blank
        ? undefined
        : new FormulaError('This needs to be filled in.', whole);
    }
    const names = this.vocabulary.namesFor(field);
    const result = attempt(() => {
      if (field.kind === 'stat') statKeyOf(names, text);
      else if (field.kind === 'modifier') this.linker.modifier(names, text);
      else if (this.linker.formula(names, text).rolls && field.steady) {
        throw new FormulaError('This value is worked out afresh all the time, so it cannot roll dice.', whole);
      }
    });
    return result instanceof FormulaError ? result : undefined;
  }
}

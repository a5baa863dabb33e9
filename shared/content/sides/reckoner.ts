import { evaluate } from '../../formula/compile.ts';
import type { Formula } from '../../formula/compile.ts';
import { noDice } from '../../formula/dice.ts';
import type { FormulaScope } from '../../formula/operators.ts';
import { attempt, FormulaError } from '../../formula/syntax.ts';
import { lazily } from '../../lazily.ts';
import { FormulaLinker } from '../formula-linker.ts';
import type { Library } from '../library.ts';
import { kinds, newRecord } from '../records.ts';
import type { RecordOf } from '../records.ts';
import { Vocabulary } from '../vocabulary.ts';
import type { Match } from './standings.ts';

type Rules = RecordOf<'siderules'>;
type Reckoned =
  | 'limit'
  | `${Match}Cost`
  | 'slotFactor'
  | 'runestoneCost'
  | 'heroCost'
  | 'boatCost'
  | 'allies'
  | 'enemies'
  | 'slotLevel'
  | 'march';

interface ValueScope extends FormulaScope {
  value: number;
}

const usualRules = lazily(() => newRecord('siderules', { id: 'usual' }));

export function sideRulesOf(library: Library): Rules {
  return library.get('siderules', library.list('siderules')[0]?.id ?? '') ?? usualRules();
}

/** Reads the side rules' formulas that need no game. One with a mistake gives 0, and is a problem of those rules. */
export class Reckoner {
  readonly library: Library;
  readonly rules: Rules;
  private readonly vocabulary: Vocabulary;
  private readonly linker: FormulaLinker<ValueScope>;
  private readonly formulas = new Map<Reckoned, Formula<ValueScope> | FormulaError>();

  constructor(library: Library) {
    this.library = library;
    this.rules = sideRulesOf(library);
    this.vocabulary = new Vocabulary(library);
    this.linker = new FormulaLinker<ValueScope>(this.vocabulary, (meaning) => ({
      read: meaning.type === 'circumstance' && meaning.name === 'value' ? ({ value }) => value : () => 0,
    }));
  }

  read(key: Reckoned, value = 0): number {
    let formula = this.formulas.get(key);
    if (!formula) {
      formula = attempt(() =>
        this.linker.formula(this.vocabulary.namesFor(kinds.siderules.fields[key]), this.rules[key]),
      );
      this.formulas.set(key, formula);
    }
    return formula instanceof FormulaError ? 0 : evaluate(formula, { value, dice: noDice, fault: () => undefined });
  }
}

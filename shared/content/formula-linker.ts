import { compileFormula } from '../formula/compile.ts';
import type { CompileOptions, Formula, Term } from '../formula/compile.ts';
import { parseModifier } from '../formula/modifier.ts';
import type { Operation } from '../formula/modifier.ts';
import { resolvePath } from '../formula/names.ts';
import type { NameNode } from '../formula/names.ts';
import type { FormulaScope } from '../formula/operators.ts';
import { parseFormula } from '../formula/parse.ts';
import { asChance } from '../formula/percent.ts';
import { attempt, FormulaError, formulaLimits } from '../formula/syntax.ts';
import type { Expression, Path } from '../formula/syntax.ts';
import { allSubjects } from './vocabulary.ts';
import type { Meaning, Vocabulary } from './vocabulary.ts';

export type PlainMeaning = Exclude<Meaning, { type: 'shorthand' }>;
type Extras<S> = Omit<CompileOptions<S>, 'resolve'>;

/** Compiles a project's formulas, given a way to read each name. Throws FormulaErrors. */
export class FormulaLinker<S extends FormulaScope> {
  private readonly vocabulary: Vocabulary;
  private readonly read: (meaning: PlainMeaning) => Term<S>;
  private readonly override: ((meaning: Meaning) => Term<S> | undefined) | undefined;
  private readonly shorthands = new Map<string, Term<S> | FormulaError>();
  private readonly expanding = new Set<string>();

  /** `override` has the first say on every name, shorthands included. */
  constructor(
    vocabulary: Vocabulary,
    read: (meaning: PlainMeaning) => Term<S>,
    override?: (meaning: Meaning) => Term<S> | undefined,
  ) {
    this.override = override;
    this.vocabulary = vocabulary;
    this.read = read;
  }

  formula(
    names: NameNode<Meaning>,
    text: string,
    { isPercent, ...extras }: Extras<S> & { isPercent?: boolean } = {},
  ): Formula<S> {
    const node = parseFormula(text);
    return this.compile(names, isPercent ? asChance(node) : node, extras);
  }

  modifier(
    names: NameNode<Meaning>,
    text: string,
    extras: Extras<S> = {},
  ): { operation: Operation; amount: Formula<S> } {
    const parsed = parseModifier(text);
    const amount = this.compile(names, parsed.amount, extras);
    if (parsed.operation === 'divide' && amount.constant === 0)
      throw new FormulaError('This divides by zero.', parsed.amount);
    return { operation: parsed.operation, amount };
  }

  private compile(names: NameNode<Meaning>, node: Expression, extras: Extras<S>): Formula<S> {
    const resolve = (path: Path): Term<S> => {
      const meaning = resolvePath(names, path);
      return (
        this.override?.(meaning) ??
        (meaning.type === 'shorthand' ? this.shorthand(meaning.id, path) : this.read(meaning))
      );
    };
    return compileFormula(node, { ...extras, resolve });
  }

  private shorthand(id: string, use: Path): Term<S> {
    const { name = id, formula = '' } = this.vocabulary.library.get('shorthand', id) ?? {};
    if (this.expanding.has(id)) throw new FormulaError(`The shorthand “${name}” is defined by itself.`, use);
    if (this.expanding.size >= formulaLimits.depth) {
      throw new FormulaError(`Shorthands can nest at most ${formulaLimits.depth} deep.`, use);
    }
    let term = this.shorthands.get(id);
    if (!term) {
      this.expanding.add(id);
      term = attempt(() =>
        this.formula(this.vocabulary.names(allSubjects), formula, { origin: `Shorthand “${name}”` }),
      );
      this.expanding.delete(id);
      this.shorthands.set(id, term);
    }
    if (!(term instanceof FormulaError)) return term;
    const isNested = this.expanding.size > 0;
    throw new FormulaError(isNested ? term.message : `In the shorthand “${name}”: ${term.message}`, use);
  }
}

/** The stat that a modifier's path names. */
export function statKeyOf(names: NameNode<Meaning>, text: string): string {
  const node = parseFormula(text);
  const meaning = node.type === 'path' ? resolvePath(names, node) : undefined;
  if (meaning?.type === 'stat') return meaning.key;
  const hint = meaning?.type === 'count' ? ' For a pool, change .max or .add.' : '';
  throw new FormulaError(`Name a value that modifiers can change, such as char.level.${hint}`, node);
}

import { FormulaLinker } from '../content/formula-linker.ts';
import type { Library } from '../content/library.ts';
import { Refusal } from '../content/refusal.ts';
import { allSubjects } from '../content/vocabulary.ts';
import type { Meaning } from '../content/vocabulary.ts';
import type { FormulaField, Subject } from '../fields/field.ts';
import { evaluate } from '../formula/compile.ts';
import type { Formula, Term } from '../formula/compile.ts';
import { SeededDice } from '../formula/dice.ts';
import { resolvePath } from '../formula/names.ts';
import { parseFormula } from '../formula/parse.ts';
import { spreadOf } from '../formula/spread.ts';
import type { Spread } from '../formula/spread.ts';
import { FormulaError, pathsIn } from '../formula/syntax.ts';
import { addHero, standIn } from '../rules/creatures.ts';
import { Context } from '../rules/run.ts';
import { startRun } from '../rules/start-run.ts';
import { refresh, setPlain } from '../rules/stats.ts';
import type { Scope } from '../state/compiled.ts';
import { Game } from '../state/game.ts';
import { termFor } from '../state/readers.ts';
import { emptyState } from '../state/state.ts';
import type { Creature } from '../state/state.ts';

const sampleDamage = 10;

/** Stops at the first fault, where a game would go on. */
class StrictContext extends Context {
  override fault(message: string): void {
    throw new Refusal(message);
  }
}

/**
 * A place to try formulas outside a game. `char` and `target` are blank level-1 creatures, or copies of
 * the party's leader, and any path can be given a value.
 */
export class Trial {
  readonly context: Context;
  private readonly game: Game;
  private readonly given = new Map<string, number>();

  constructor(library: Library, seed: number, cast: 'blank' | 'leader') {
    const game = (this.game = new Game(library));
    const state = emptyState(game.settings.start, seed);
    const run = startRun(game, state, new SeededDice(state.random));
    const leader = cast === 'leader' ? library.get('hero', game.settings.party[0] ?? '') : undefined;
    const creature = (): Creature => {
      if (leader) return addHero(run, leader, state.groups[0]);
      const blank = standIn(run);
      state.groups[0].members.push(blank);
      return blank;
    };
    state.round = 1;
    this.context = new StrictContext(run, creature(), creature());
  }

  /** A stat is set on its creature, so that values which follow from it change too. */
  give(pathText: string, value: number): void {
    const path = parseFormula(pathText);
    if (path.type !== 'path') throw new FormulaError('This is not a path.', path);
    const meaning = resolvePath(this.game.vocabulary.names(allSubjects), path);
    this.given.set(JSON.stringify(meaning), value);
    if (meaning.type !== 'stat' || (meaning.who !== 'char' && meaning.who !== 'target')) return;
    const creature = this.context[meaning.who];
    setPlain(creature, this.game.layout.stat(meaning.key), value);
    refresh(this.context.run, creature);
  }

  /** For a test, the mean is how often it passes. `assumed` says what stood in for the names that it reads. */
  spread(text: string, { subjects, test }: FormulaField): Spread & { assumed: string | undefined } {
    const formula = this.compile(text, subjects, test === 'percent');
    const { context } = this;
    context.damage = sampleDamage;
    const spread = spreadOf((dice) => {
      context.dice = dice;
      const value = evaluate(formula, context);
      return test ? Number(value !== 0) : value;
    });
    const standIn = context.char.who.name || 'a blank level-1 creature';
    const assumed = `${standIn} for every creature, round 1, and ${sampleDamage} for DAMAGE and VALUE`;
    return { ...spread, assumed: pathsIn(parseFormula(text)).length > 0 ? assumed : undefined };
  }

  compile(text: string, subjects: readonly Subject[] = allSubjects, isPercent = false): Formula<Scope> {
    const given = (meaning: Meaning): Term<Scope> | undefined => {
      const value = this.given.get(JSON.stringify(meaning));
      return value === undefined ? undefined : { read: () => value };
    };
    const { vocabulary } = this.game;
    const linker = new FormulaLinker<Scope>(vocabulary, (meaning) => termFor(this.game, meaning, 'stats'), given);
    return linker.formula(vocabulary.names(subjects), text, { isPercent });
  }
}

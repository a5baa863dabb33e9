import { compileExpression } from 'filtrex';
import { Trial } from '#shared/analysis/trial.ts';
import { evaluate } from '#shared/formula/compile.ts';
import { classic } from '../support/games.js';
import { atLeast, inTurns, median, millisecondsOf } from './measure.js';

/* The same formulas in each language. filtrex reads flat names, its quickest form, and rolls our dice. */
const formulas = [
  ['1d20 + char.attributes.strength.mod + 3', 'roll(1, 20) + strength_mod + 3'],
  ['char.level * 10 + 5', 'level * 10 + 5'],
  ['1d20 >= clamp(char.to_hit - target.ac, 2, 20)', 'roll(1, 20) >= min(max(to_hit - target_ac, 2), 20)'],
  ['max(0, char.attributes.dexterity - 14)', 'max(0, dexterity - 14)'],
  ['if(char.pools.life < char.pools.life.max / 2, 2d8, 1d4)', 'if life < life_max / 2 then roll(2, 8) else roll(1, 4)'],
  ['floor((char.level - 1) / 2) + char.attacks', 'floor((level - 1) / 2) + attacks'],
  [
    '1d100 <= 80 + char.attributes.luck * 2 - target.armor.result_physical',
    'roll(1, 100) <= 80 + luck * 2 - target_armour',
  ],
  ['char.level > 3 and char.ac < 5 or char.attacks > 0', 'level > 3 and ac < 5 or attacks > 0'],
  [
    '(char.attributes.strength + char.attributes.constitution) * 1.5 - abs(target.ac)',
    '(strength + constitution) * 1.5 - abs(target_ac)',
  ],
  ['{char.level}d6 + 2', 'roll(level, 6) + 2'],
];

const paths = {
  strength_mod: 'char.attributes.strength.mod',
  strength: 'char.attributes.strength',
  dexterity: 'char.attributes.dexterity',
  constitution: 'char.attributes.constitution',
  luck: 'char.attributes.luck',
  level: 'char.level',
  to_hit: 'char.to_hit',
  ac: 'char.ac',
  attacks: 'char.attacks',
  life: 'char.pools.life',
  life_max: 'char.pools.life.max',
  target_ac: 'target.ac',
  target_armour: 'target.armor.result_physical',
};

const passes = 300_000;

export async function formulaRows() {
  const [trial, twin] = [0, 1].map(() => new Trial(classic, 1, 'leader'));
  const { context } = trial;
  const ours = formulas.map(([text]) => trial.compile(text));
  const data = Object.fromEntries(
    Object.entries(paths).map(([name, path]) => [name, evaluate(trial.compile(path), context)]),
  );
  const extraFunctions = { roll: (count, sides) => twin.context.dice.roll(count, sides) };
  const theirs = formulas.map(([, text]) => compileExpression(text, { extraFunctions }));

  const sums = [0, 0];
  const times = await inTurns(7, [
    () =>
      millisecondsOf(() => {
        let sum = 0;
        for (let pass = 0; pass < passes; pass++) for (const formula of ours) sum += evaluate(formula, context);
        sums[0] += sum;
      }),
    () =>
      millisecondsOf(() => {
        let sum = 0;
        for (let pass = 0; pass < passes; pass++) for (const formula of theirs) sum += formula(data);
        sums[1] += sum;
      }),
  ]);
  if (sums[0] !== sums[1]) throw new Error(`The two sides disagree: ${sums.join(' and ')}`);
  const [mine, other] = times.map((each) => (passes * formulas.length) / median(each) / 1000);
  return [atLeast(2, 'Formula evaluations', mine / other, `${mine.toFixed(1)} M/s`, `filtrex ${other.toFixed(1)} M/s`)];
}

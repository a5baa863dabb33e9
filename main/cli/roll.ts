import { randomInt } from 'node:crypto';
import { Command, InvalidArgumentError } from 'commander';
import { Trial } from '#shared/analysis/trial.ts';
import { clamp } from '#shared/clamp.ts';
import { Refusal } from '#shared/content/refusal.ts';
import { evaluate } from '#shared/formula/compile.ts';
import { attempt, FormulaError } from '#shared/formula/syntax.ts';
import { readTemplate } from '../project/templates.ts';
import { libraryOf } from '../project/text-reader.ts';
import { jsonOption, print, printJson, seedOption, wholeNumber } from './output.ts';
import type { JsonFlag } from './output.ts';

type Setting = [path: string, value: number];

function collectSetting(text: string, earlier: Setting[] = []): Setting[] {
  const [, path, value] = /^(.+)=\s*([-+]?(?:\d+\.?\d*|\.\d+))\s*$/.exec(text) ?? [];
  if (!path) throw new InvalidArgumentError('Expected PATH=NUMBER, such as char.level=5.');
  return [...earlier, [path, Number(value)]];
}

/** Shows the part of the text that is wrong, with a mark beneath it. */
function pointingAt<T>(text: string, work: () => T): T {
  const result = attempt(work);
  if (!(result instanceof FormulaError)) return result;
  const { start, end } = result.span;
  const from = Math.max(0, start - 60);
  const mark = ' '.repeat(start - from) + '^'.repeat(clamp(end - start, 1, 40));
  throw new Refusal(
    `${result.message} (at character ${start + 1})\n  ${text.slice(from, from + 100).replace(/\s/g, ' ')}\n  ${mark}`,
  );
}

export const rollCommand = new Command('roll')
  .description('evaluate a formula under the Classic rules')
  .argument('<formula>', 'such as "2d6 + char.level"')
  .option('--times <number>', 'how often to evaluate it', wholeNumber(1, 1_000_000_000), 1)
  .addOption(seedOption())
  .option('--set <path=value>', 'give a name a value; repeat for more', collectSetting)
  .addOption(jsonOption())
  // So that a formula may begin with a minus. A real unknown option is still one argument too many.
  .allowUnknownOption()
  .action(
    (text: string, { times, seed, set = [], json }: JsonFlag & { times: number; seed?: number; set?: Setting[] }) => {
      const trial = new Trial(libraryOf(readTemplate('classic')), seed ?? randomInt(2 ** 31), 'blank');
      for (const [path, value] of set) pointingAt(path, () => trial.give(path, value));
      const formula = pointingAt(text, () => trial.compile(text));
      const { context } = trial;

      let [min, max, sum] = [Infinity, -Infinity, 0];
      const started = performance.now();
      for (let time = 0; time < times; time++) {
        const value = evaluate(formula, context);
        if (value < min) min = value;
        if (value > max) max = value;
        sum += value;
      }
      const seconds = (performance.now() - started) / 1000;
      if (json) printJson({ min, max, mean: sum / times, times, seconds });
      else
        print(
          times === 1
            ? String(min + 0)
            : `least ${min + 0}, mean ${Number((sum / times).toFixed(4))}, greatest ${max + 0}`,
        );
    },
  );

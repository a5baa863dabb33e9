import { Command, InvalidArgumentError } from 'commander';
import { namedRecord, squareOfNumber } from '#shared/analysis/naming.ts';
import { headlineOf } from '#shared/analysis/solver/headline.ts';
import type { WalkStep } from '#shared/analysis/solver/replay.ts';
import { solve } from '#shared/analysis/solver/solve.ts';
import type { Solution } from '#shared/analysis/solver/solve.ts';
import type { Place } from '#shared/state/shapes.ts';
import { withProject } from '../project/project-file.ts';
import { jsonOption, print, printJson, sideOption, wholeNumber } from './output.ts';
import type { JsonFlag } from './output.ts';

interface Flags extends JsonFlag {
  goal?: Place;
  phaseDoor?: boolean;
  side?: string;
  effort: number;
}

function parseGoal(text: string): Place {
  const [, map, x, y] = /^(.+):\s*(\d+)\s*,\s*(\d+)\s*$/.exec(text) ?? [];
  if (!map) throw new InvalidArgumentError('Expected MAP:X,Y, such as Crypt:3,7.');
  return { map, x: Number(x), y: Number(y) };
}

const numbered = (steps: readonly WalkStep[], indent = ''): string[] =>
  steps.map(({ text }, index) => `${indent}${index + 1}. ${text}`);

const section = (heading: string, lines: string[]): string[] => (lines.length > 0 ? ['', heading, ...lines] : []);

function linesOf(solution: Solution): string[] {
  const { notes, steps, deadEnds, assumptions, unreachableMaps, maps } = solution;
  const partly = maps.filter(({ isReached, unreached }) => isReached && unreached.length > 0);
  return [
    headlineOf(solution),
    ...notes,
    ...section('Walkthrough:', numbered(steps)),
    ...section(
      'Dead ends:',
      deadEnds.flatMap((each) => [`- ${each.text}`, ...numbered(each.steps, '    ')]),
    ),
    ...section(
      'Maps that cannot be reached:',
      unreachableMaps.map(({ name }) => `- ${name}`),
    ),
    ...section(
      'Squares that cannot be reached:',
      partly.map(({ name, unreached }) => `- ${name}: ${unreached.length}`),
    ),
    ...section(
      'Assumed:',
      assumptions.map((each) => `- ${each}`),
    ),
  ];
}

export const solveCommand = new Command('solve')
  .description('find whether the ending can be reached, the way there, and any dead ends')
  .argument('<file>', 'the project')
  .option('--goal <map:x,y>', 'a square to reach, in place of the ending', parseGoal)
  .option('--phase-door', 'count on phase door spells')
  .addOption(sideOption())
  .option('--effort <times>', 'allow so many times the usual work', wholeNumber(1, 20), 1)
  .addOption(jsonOption())
  .action(async (file: string, { json, goal, side, ...options }: Flags) => {
    const started = performance.now();
    const solution = await withProject(file, 'read', (project) => {
      const library = project.holdStill();
      return solve(library, {
        ...options,
        side: side && namedRecord(library, 'side', side).id,
        goal: goal && { ...goal, map: namedRecord(library, 'map', goal.map).id },
      });
    });
    if (!json) return print(linesOf(solution).join('\n'));
    const maps = solution.maps.map(({ unreached, hopeless, ...map }) => ({
      ...map,
      unreached: unreached.map(squareOfNumber),
      hopeless: hopeless.map(squareOfNumber),
    }));
    printJson({ ...solution, maps, seconds: (performance.now() - started) / 1000 });
  });

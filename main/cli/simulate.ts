import { randomInt } from 'node:crypto';
import { Command, Option } from 'commander';
import { endlessNote, gearChoices, percent } from '#shared/analysis/balance/figures.ts';
import type { Gear } from '#shared/analysis/balance/figures.ts';
import { highestLevel, parseFoes } from '#shared/analysis/balance/matchup.ts';
import type { Matchup } from '#shared/analysis/balance/matchup.ts';
import { battleLog } from '#shared/analysis/balance/tally.ts';
import type { BattleReport } from '#shared/analysis/balance/tally.ts';
import { namedRecord } from '#shared/analysis/naming.ts';
import type { Library } from '#shared/content/library.ts';
import { Game } from '#shared/state/game.ts';
import type { Side } from '#shared/state/state.ts';
import { simulateOnThreads } from '../lab/simulate.ts';
import { withProject } from '../project/project-file.ts';
import { collect, jsonOption, print, printJson, seedOption, tell, wholeNumber } from './output.ts';
import type { JsonFlag } from './output.ts';

interface Flags extends JsonFlag {
  versus: string;
  level?: number;
  battles: number;
  seed?: number;
  workers?: number;
  party?: string;
  gear: Gear;
  equip?: string[];
  map?: string;
  log?: number;
}

function matchupOf(library: Library, { versus, level, seed, party = '', gear, equip = [], map }: Flags): Matchup {
  const heroes = party.split(',').flatMap((name) => (name.trim() ? namedRecord(library, 'hero', name).id : []));
  const items = equip.map((name) => namedRecord(library, 'item', name).id);
  return {
    party: { heroes, level: level ?? null, gear, items },
    foes: parseFoes(library, versus),
    map: map === undefined ? null : namedRecord(library, 'map', map).id,
    seed: seed ?? randomInt(2 ** 31),
  };
}

function linesOf(report: BattleReport): string[] {
  const { battles, winRate, interval, endless, meanRounds, meanDeaths, spent, damage, examples } = report;
  const sources = (side: Side): string[] =>
    damage
      .filter((each) => each.side === side)
      .map(({ who, by, mean }) => `  ${mean.toFixed(1).padStart(7)}  ${who ? `${who}: ` : ''}${by}`);
  const logs = Object.entries(examples).flatMap(([result, battle]) =>
    battle === undefined ? [] : `${result} ${battle + 1}`,
  );
  return [
    `Won ${percent(winRate)} of ${battles.toLocaleString('en')} battles (${interval.map(percent).join(' to ')}, at 95% confidence).`,
    ...(endless > 0 ? [endlessNote(endless)] : []),
    `On average: ${meanRounds.toFixed(1)} rounds, ${meanDeaths.toFixed(2)} deaths.`,
    `Spent: ${spent.map(({ name, mean, outOf }) => `${mean.toFixed(1)} of ${outOf} ${name.toLowerCase()}`).join(', ')}.`,
    ...['Damage by the party:', ...sources('party'), 'Damage by the foes:', ...sources('foes')],
    `Battles to read with --log: ${logs.join(', ')}.`,
  ];
}

export const simulateCommand = new Command('simulate')
  .description('fight the same battle many times, and tell how it goes')
  .argument('<file>', 'the project')
  .requiredOption('--versus <groups>', 'such as "4 Orc, 2 Wolf"; with no number, the monster’s own group size')
  .option('--level <number>', 'grow every hero to this level', wholeNumber(1, highestLevel))
  .option('--battles <number>', 'how many to fight', wholeNumber(1, 100_000_000), 1000)
  .addOption(seedOption())
  .option('--workers <number>', 'threads to fight on; the result is the same for any number', wholeNumber(1, 64))
  .option('--party <heroes>', 'such as "Brannoc, Wren", in place of the game’s party')
  .addOption(
    new Option('--gear <source>', 'what they are equipped with').choices(Object.keys(gearChoices)).default('own'),
  )
  .option('--equip <item>', 'give it to everyone whom it suits; repeat for more', collect)
  .option('--map <map>', 'fight there, by its level and limits')
  .option('--log <battle>', 'print that one battle blow by blow, counting from 1', wholeNumber(1, 100_000_000))
  .addOption(jsonOption())
  .action((file: string, flags: Flags) =>
    withProject(file, 'read', async (project) => {
      const matchup = matchupOf(project.holdStill(), flags);
      const { seed } = matchup;
      if (flags.log !== undefined) {
        const { result, lines } = battleLog(new Game(project), matchup, flags.log - 1);
        const log = lines.map(({ text }) => text);
        return flags.json ? printJson({ result, log, seed }) : print(log.join('\n'));
      }
      const started = performance.now();
      const report = await simulateOnThreads(project, matchup, flags.battles, flags.workers);
      const seconds = (performance.now() - started) / 1000;
      for (const fault of report.faults) tell(fault);
      if (flags.json) printJson({ ...report, seed, seconds });
      else print([...linesOf(report), `Seed: ${seed}.`].join('\n'));
    }),
  );

import { TeamGenerators } from '@pkmn/randoms';
import { Battle, Teams } from '@pkmn/sim';
import { cliJson } from '../support/cli.js';
import { newProject } from '../support/projects.js';
import { atLeast, inTurns, median, millisecondsOf } from './measure.js';

const versus = '4 Orc, 4 Zombie, 2 Ogre, 2 Witch';
const [level, battles] = [3, 300_000];

/** Random Gen 1 battles, with the teams made beforehand and each side taking its first legal choice. */
function yardstick() {
  Teams.setGeneratorFactory(TeamGenerators);
  const teams = Array.from({ length: 40 }, (_, seed) =>
    Teams.pack(Teams.generate('gen1randombattle', { seed: `1,2,3,${seed}` })),
  );
  return async () => {
    const count = 1000;
    const milliseconds = await millisecondsOf(() => {
      for (let index = 0; index < count; index++) {
        const [p1, p2] = [0, 1].map((side) => ({
          name: `Side ${side}`,
          team: teams[(index * 2 + side) % teams.length],
        }));
        const battle = new Battle({ formatid: 'gen1randombattle', seed: `4,5,6,${index}`, p1, p2 });
        while (!battle.ended && battle.turn < 300) battle.makeChoices();
        battle.destroy();
      }
    });
    return (count * 1000) / milliseconds;
  };
}

export async function battleRows(folder) {
  const project = newProject(folder, 'Battles');
  const reports = [];
  const ours = (workers) => () => {
    const options = { versus, level, battles, seed: 1, workers };
    const { seconds, ...report } = cliJson([
      'simulate',
      project,
      ...Object.entries(options).flatMap(([name, value]) => [`--${name}`, String(value)]),
    ]);
    reports.push(report);
    return report.battles / seconds;
  };
  const [one, two, theirs] = (await inTurns(3, [ours(1), ours(2), yardstick()])).map(median);
  const [{ winRate, meanRounds }] = reports;
  if (new Set(reports.map((each) => JSON.stringify(each))).size > 1) throw new Error('One seed gave two results.');
  if (winRate < 0.4 || winRate > 0.9 || meanRounds < 5)
    throw new Error(`The fight is not a hard one: ${winRate} won, in ${meanRounds} rounds.`);
  const rate = (each) => `${Math.round(each).toLocaleString('en')}/s`;
  const fight = `${rate(one)} (${Math.round(winRate * 100)}% won, ${meanRounds.toFixed(1)} rounds)`;
  return [
    atLeast(100, 'Battles on one core', one / theirs, fight, `@pkmn/sim ${rate(theirs)}`),
    atLeast(1.8, 'Battles on two workers', two / one, rate(two), `one worker ${rate(one)}`),
  ];
}

import { describe, expect, test } from 'vitest';
import { cli, cliJson } from '../support/cli.js';
import { flawedHall } from '../support/flawed-game.js';
import { newProject, projectWith } from '../support/projects.js';
import { scratch } from '../support/scratch.js';

describe('simulate', () => {
  const versus = ['--versus', '4 Orc, 2 wolves, 2 Witch', '--level', '2', '--seed', '5'];

  test('gives one result for a seed, on any number of workers, and reads one battle out', () => {
    const project = newProject(scratch()());
    const [alone, shared] = ['1', '3'].map((workers) =>
      cliJson(['simulate', project, ...versus, '--battles', '1500', '--workers', workers]),
    );
    expect({ ...shared, seconds: 0 }).toEqual({ ...alone, seconds: 0 });
    expect(alone).toMatchObject({ battles: 1500, winRate: alone.wins / 1500 });
    const { result, log } = cliJson(['simulate', project, ...versus, '--log', String(alone.examples.lost + 1)]);
    expect([result, log[0]]).toEqual(['lost', expect.stringMatching(/^You face 4 Orcs/)]);
    expect(cli(['simulate', project, '--versus', '2 Orx'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('“Orx”'),
    });
  });
});

describe('solve and campaign', () => {
  test('report a dead end and what is out of reach, in a walkthrough that `play` takes', () => {
    const project = projectWith(scratch()(), flawedHall);
    const { verdict, exhaustive, deadEnds, unreachableMaps, steps } = cliJson(['solve', project]);
    expect({ verdict, exhaustive, deadEnds }).toMatchObject({
      verdict: 'reachable',
      exhaustive: true,
      deadEnds: [{ map: 'hall', x: 0, y: 0 }],
    });
    expect(unreachableMaps.map(({ id }) => id)).toEqual(['town', 'cellars', 'crypt']);
    const input = steps.flatMap(({ commands }) => commands.map((each) => `${JSON.stringify(each)}\n`)).join('');
    const played = cli(['play', project, '--json'], { input }).stdout.trim().split('\n');
    expect(JSON.parse(played.at(-1)).prompt).toMatchObject({ type: 'over', won: true });

    expect(cli(['solve', project, '--goal', 'HALL:2,2']).stdout).toMatch(/^The goal cannot be reached/);
    expect(['Hall:9,9', 'Hall'].map((goal) => cli(['solve', project, '--goal', goal]).status)).toEqual([1, 2]);
    expect(cliJson(['campaign', project, '--games', '2'])).toMatchObject({
      wins: 2,
      games: [{ seed: 1 }, { seed: 2 }],
    });
  });
});

import { mkdirSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { cli, cliJson } from '../support/cli.js';
import { when } from '../support/games.js';
import { makePng } from '../support/pictures.js';
import { corridorWith, newProject, projectWith } from '../support/projects.js';
import { scratch } from '../support/scratch.js';
import { zipOf } from '../support/zips.js';

/* Each limit from both sides, through the command line, in a gibibyte of heap. What is past one is refused quickly. */

const capped = { env: { NODE_OPTIONS: '--max-old-space-size=1024' } };

function expectBoth(run, [atLimit, pastIt], refusal, seconds = 60) {
  for (const [size, most] of [
    [atLimit, seconds],
    [pastIt, 20],
  ]) {
    const { status, stdout, stderr } = cli(run(size), {
      ...capped,
      input: '{"type":"move","way":"forward"}\n',
      timeout: most * 1000,
    });
    expect(status, stderr).not.toBeNull();
    if (size === atLimit) expect([status, refusal.test(stdout + stderr)], stderr).toEqual([0, false]);
    else expect(stdout + stderr).toMatch(refusal);
  }
}

test('records of a kind', () => {
  const at = scratch();
  const table = (count) => {
    writeFileSync(
      at('tokens.csv'),
      ['name', ...Array.from({ length: count }, (_, number) => `Word ${number}`)].join('\n'),
    );
    return ['import', newProject(at(), String(count)), at('tokens.csv'), '--kind', 'counter'];
  };
  expectBoth(table, [100_000, 100_001], /at most 100,000 counters/);
});

test('a map’s size', () => {
  const at = scratch();
  const map = (width) => {
    mkdirSync(at('form', 'map'), { recursive: true });
    writeFileSync(at('form', 'talewright.json'), '{"format": 1}');
    writeFileSync(at('form', 'map', 'wide.json'), JSON.stringify({ name: 'Wide', width, height: 256 }));
    return ['import', newProject(at(), String(width)), at('form')];
  };
  expectBoth(map, [256, 257], /1 to 256 squares/);
});

test('a formula’s length, depth and dice', () => {
  expectBoth((length) => ['roll', '1+'.repeat(30).padEnd(length - 1) + '1'], [2000, 2001], /2,000 characters/);
  expectBoth((depth) => ['roll', `${'abs('.repeat(depth)}1${')'.repeat(depth)}`], [64, 65], /64/);
  expectBoth((dice) => ['roll', `${dice}d6`], [10_000, 10_001], /10,000 dice/);
});

describe('in play', () => {
  const walkingInto = (at, name, changes) => ['play', projectWith(at(), changes, name), '--json'];

  test('steps of a special for one command', () => {
    const at = scratch();
    const loop = (steps) => [
      { type: 'label', label: 'again' },
      { type: 'count', counter: 'turns' },
      when({ type: 'counter', counter: 'turns', is: 'below', amount: String(Math.floor(steps / 3)) }, [
        { type: 'goTo', label: 'again' },
      ]),
    ];
    expectBoth(
      (steps) => walkingInto(at, String(steps), { ...corridorWith(loop(steps)), 'counter/turns': { name: 'Turns' } }),
      [99_999, 100_005],
      /“Ahead”: It ran for 100,000 steps/,
    );
  });

  test('events inside one another', () => {
    const at = scratch();
    const echo = (depth) => ({
      ...corridorWith([
        { type: 'status', status: 'echo', on: 'leader' },
        { type: 'drain', amount: '1', on: 'leader' },
      ]),
      'hero/brannoc': { pools: { life: 1000 } },
      'status/echo': {
        name: 'Echo',
        triggers: [
          { on: 'afterDamage', effects: [{ type: 'damage', amount: '1', chance: `target.hp > ${1000 - depth}` }] },
        ],
      },
    });
    expectBoth(
      (depth) => walkingInto(at, String(depth), echo(depth)),
      [32, 33],
      /“Echo”: Events set one another off 32 deep/,
    );
  });
});

describe('a picture', () => {
  const decoding = (name, make) => {
    const at = scratch();
    return (size) => (writeFileSync(at(name), make(size)), ['picture', at(name), '--out', at('out.png')]);
  };
  const gif = (side, frames) => {
    const word = [side & 255, side >> 8];
    const frame = [0x2c, 0, 0, 0, 0, 1, 0, 1, 0, 0, 2, 2, 0x44, 1, 0];
    return Buffer.from([
      ...Buffer.from('GIF89a'),
      ...word,
      ...word,
      0x80,
      0,
      0,
      0,
      0,
      0,
      255,
      255,
      255,
      ...Array(frames).fill(frame).flat(),
      0x3b,
    ]);
  };

  test('’s side', () =>
    expectBoth(
      decoding('a.png', (width) => makePng(width, 64, () => [9, 9, 9, 255])),
      [8192, 8193],
      /8,192/,
    ));
  test('’s frames', () =>
    expectBoth(
      decoding('a.gif', (frames) => gif(8, frames)),
      [1000, 1001],
      /1,000/,
    ));
  test('’s decoded size', () =>
    expectBoth(
      decoding('a.gif', (frames) => gif(4096, frames)),
      [16, 17],
      /1 GiB/,
    ));
});

test('an imported file', () => {
  const at = scratch();
  const sound = (size) => {
    writeFileSync(at('long.ogg'), 'OggS');
    truncateSync(at('long.ogg'), size);
    return ['import', newProject(at(), String(size)), at('long.ogg')];
  };
  expectBoth(sound, [2 ** 29 - 1024, 2 ** 29 + 1], /larger than 512 MiB/);
  expect(cli(sound(2 ** 29)).stderr).toMatch(/must be smaller than 512 MiB/);
});

test('an archive, unpacked', async () => {
  const at = scratch();
  cliJson(['export', newProject(at()), '--format', 'btcs', '--out', at('game')]);
  const names = readdirSync(at('game')).filter((name) => name.includes('.'));
  const files = Object.fromEntries(names.map((name) => [name, readFileSync(at('game', name))]));
  const used = Object.values(files).reduce((sum, { length }) => sum + length, 0);
  const sizes = [2 ** 29, 2 ** 29 + 1];
  for (const size of sizes)
    writeFileSync(at(`${size}.zip`), await zipOf({ ...files, 'padding.bin': Buffer.alloc(size - used) }));
  expectBoth((size) => ['import', at(`${size}.tale`), at(`${size}.zip`)], sizes, /unpacks to more than 512 MiB/);
});

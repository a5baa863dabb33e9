import { chmodSync, existsSync, mkdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { stockLibrary, stockMedia } from '../../main/project/stock.ts';
import { cli, cliJson, obeyingPermissions } from '../support/cli.js';
import { root } from '../support/paths.js';
import { makePng } from '../support/pictures.js';
import { contentsOf, scratch } from '../support/scratch.js';

function newProject() {
  const at = scratch();
  cliJson(['new', at('game.tale')]);
  return { at, project: at('game.tale') };
}

function runSql(path, sql) {
  new Database(path).exec(sql).close();
}

test('new makes a project without problems, and never overwrites', () => {
  const { at, project } = newProject();
  expect(cliJson(['check', project])).toEqual({ problems: [] });
  expect(cliJson(['list', project, 'item'])).toContainEqual(expect.objectContaining({ name: 'Dagger', price: 10 }));
  const before = contentsOf(at());
  expect(cli(['new', project])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/game\.tale”: it already exists/),
  });
  expect(contentsOf(at())).toEqual(before);
});

test('new adds packs after the template’s own records', () => {
  const at = scratch();
  cliJson(['new', at('a.tale'), '--pack', 'Tabletop', '--pack', 'tabletop']);
  expect(cliJson(['check', at('a.tale')])).toEqual({ problems: [] });
  expect(
    cliJson(['list', at('a.tale'), 'attribute'])
      .map(({ id }) => id)
      .slice(-2),
  ).toEqual(['luck', 'agility']);
  expect(cli(['new', at('b.tale'), '--pack', 'chess']).stderr).toMatch(/no pack “chess”/);
  expect(existsSync(at('b.tale'))).toBe(false);
});

test.each([
  [['frobnicate']],
  [['list']],
  [['list', 'a.tale', 'dragons']],
  [['roll', '1', '--times', 'many']],
  [['export', 'a.tale', '--out', 'x']],
])('wrong usage exits with 2: %j', (values) => expect(cli(values)).toMatchObject({ status: 2, stdout: '' }));

test.runIf(process.platform === 'linux')('with no display, opening the editor says what to do instead', () => {
  const { status, stderr } = cli([], { env: { DISPLAY: '', WAYLAND_DISPLAY: '' } });
  expect({ status, stderr }).toEqual({
    status: 1,
    stderr: expect.stringMatching(/no display[^]*xvfb-run[^]*npm run -s cli/),
  });
});

test('check exits with 1 on an error, which also stops build', () => {
  const { at, project } = newProject();
  runSql(project, "DELETE FROM records WHERE kind = 'monster' AND id = 'the_pale_warden'");
  const { status, stdout } = cli(['check', project, '--json']);
  expect([status, JSON.parse(stdout).problems]).toMatchObject([
    1,
    [
      { severity: 'error', kind: 'special', id: 'tale_warden' },
      { severity: 'warning', id: 'warden_wounded', unused: true },
    ],
  ]);
  expect(cli(['build', project, '--out', at('out')])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/monster chosen here is gone/),
  });
  expect(existsSync(at('out'))).toBe(false);
});

test('roll is seeded, takes values, and points at mistakes', () => {
  const roll = (...values) => cliJson(['roll', ...values]);
  const formula = '2d6 + char.attributes.strength.mod';
  const rolled = roll(formula, '--times', '100000', '--seed', '5', '--set', 'char.attributes.strength=17');
  expect(rolled).toMatchObject({ min: 5, max: 15, mean: expect.closeTo(10, 1) });
  expect(roll(formula, '--times', '100000', '--seed', '5', '--set', 'char.attributes.strength.mod=3').mean).toBe(
    rolled.mean,
  );
  expect(roll('-2 + 1').mean).toBe(-1);
  expect(cli(['roll', '1 + pt.lvv'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('  1 + pt.lvv\n         ^^^\n'),
  });
});

test('play takes commands, refuses bad ones, and saves at any prompt', () => {
  const { at, project } = newProject();
  runSql(project, "UPDATE records SET body = json_set(body, '$.wanderChance', 0) WHERE kind = 'map'");
  const play = (...lines) =>
    cli(['play', project, '--seed', '2', '--json'], { input: lines.join('\n') })
      .stdout.trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  const walk = ['x', '{"type":"move","way":"forward"}', 'w', 'Yes', 'forward', 'W', 'w'];
  const round = ['defend', 'Defend', 'defend', 'defend', 'defend', 'defend'];
  const replies = play(...walk, 'dance', 'fight', `/save ${at('save.json')}`, ...round);
  expect(replies[7].log.at(-1)).toMatch(/^You face 3 Goblins/);
  expect(replies[8].error).toMatch(/The choices are: fight/);
  expect(play(`/load ${at('save.json')}`, ...round).at(-1)).toEqual(replies.at(-1));
  expect(play(`/save ${project}`).at(-1).error).toMatch(/not a saved game/);
});

test('importing pictures into a missing project makes one with the Classic rules and no maps', () => {
  const at = scratch();
  writeFileSync(
    at('face.png'),
    makePng(3, 2, () => [1, 2, 3]),
  );
  expect(cliJson(['import', at('a.tale'), at('face.png')])).toEqual({ added: { picture: 1 }, updated: {}, notes: [] });
  expect(cliJson(['import', at('a.tale'), at('face.png')])).toEqual({ added: {}, updated: { picture: 1 }, notes: [] });
  expect(cliJson(['list', at('a.tale'), 'picture']).at(-1)).toMatchObject({ name: 'face', width: 3, height: 2 });
  expect([cliJson(['list', at('a.tale'), 'map']).length, cliJson(['list', at('a.tale'), 'rules'])[0].name]).toEqual([
    0,
    'Classic',
  ]);
});

describe('bad input names the file and the cause, and changes nothing', () => {
  function expectRefusal(at, values, message, options) {
    const before = contentsOf(at());
    expect(cli(values, options)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(message) });
    expect(contentsOf(at())).toEqual(before);
  }

  test.each([
    ['text', (path) => writeFileSync(path, 'Dear diary, '.repeat(50)), /it is not a Talewright project/],
    ['empty', (path) => writeFileSync(path, ''), /it is not a Talewright project/],
    ['another database', (path) => runSql(path, 'PRAGMA application_id = 7'), /it is not a Talewright project/],
    ['newer', (path) => runSql(path, 'PRAGMA user_version = 2'), /made by a newer version/],
    ['cut short', (path) => truncateSync(path, 20_000), /the file is damaged/],
    [
      'booby-trapped',
      (path) => runSql(path, 'CREATE TRIGGER t AFTER INSERT ON media BEGIN DELETE FROM records; END'),
      /damaged/,
    ],
  ])('a project that is %s', (_name, spoil, cause) => {
    const { at, project } = newProject();
    writeFileSync(
      at('face.png'),
      makePng(1, 1, () => [0, 0, 0]),
    );
    spoil(project);
    const message = new RegExp(`game\\.tale”: .*${cause.source}`);
    expectRefusal(at, ['list', project, 'monster', '--json'], message);
    expectRefusal(at, ['import', project, at('face.png')], message);
  });

  test('a damaged picture among good ones', () => {
    const { at, project } = newProject();
    writeFileSync(
      at('good.png'),
      makePng(8, 8, (x, y) => [x, y, 0]),
    );
    writeFileSync(at('bad.png'), readFileSync(at('good.png')).subarray(0, 60));
    for (const file of [project, at('missing.tale')]) {
      expectRefusal(
        at,
        ['import', file, at('good.png'), at('bad.png')],
        /bad\.png”: the PNG is damaged \(it is cut short\)/,
      );
    }
  });

  test.skipIf(process.platform === 'win32')('a read-only folder', () => {
    const { at, project } = newProject();
    writeFileSync(
      at('face.png'),
      makePng(1, 1, () => [0, 0, 0]),
    );
    mkdirSync(at('out'), 0o555);
    chmodSync(at(), 0o555);
    const options = { prefix: obeyingPermissions };
    expectRefusal(at, ['new', at('b.tale')], /b\.tale”: the folder .* is read-only/, options);
    expectRefusal(at, ['import', project, at('face.png')], /game\.tale”: the folder .* is read-only/, options);
    expectRefusal(at, ['export', project, '--format', 'text', '--out', at('out')], /out.*read-only/, options);
    expectRefusal(at, ['build', project, '--out', at('out')], /out.*read-only/, options);
    expect(cliJson(['check', project], options)).toEqual({ problems: [] });
  });
});

test('the spell book is exported as HTML or, with no display, as a PDF, and never over the project', () => {
  const { at, project } = newProject();
  for (const name of ['book.html', 'book.PDF'])
    cliJson(['export', project, '--format', 'spellbook', '--out', at(name)], { env: { DISPLAY: '' } });
  expect(readFileSync(at('book.html'), 'utf8')).toContain('<code>EMDA</code>');
  expect(readFileSync(at('book.PDF'), 'latin1')).toMatch(/^%PDF-[^]*\/Count [3-9]/);
  expect(cli(['export', project, '--format', 'spellbook', '--out', project])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/being read/),
  });
});

test('sounds and fonts are imported by their content', () => {
  const { at, project } = newProject();
  writeFileSync(at('noise.dat'), stockMedia(stockLibrary().get('sound', 'effect_hit').file));
  const font = join(root, 'node_modules', '@fontsource', 'alegreya', 'files', 'alegreya-latin-700-normal.woff2');
  expect(cliJson(['import', project, at('noise.dat'), font]).added).toEqual({ sound: 1, font: 1 });
  expect(cli(['import', project, font, '--kind', 'picture']).stderr).toMatch(/it holds a font/);
});

import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, cliJson } from '../support/cli.js';
import { root } from '../support/paths.js';
import { contentsOf, scratch } from '../support/scratch.js';

const template = join(root, 'assets', 'templates', 'classic');
const exportTo = (project, out) => cli(['export', project, '--format', 'text', '--out', out]);

function textForm(folder, files) {
  for (const [name, content] of Object.entries({ 'talewright.json': { format: 1 }, ...files })) {
    mkdirSync(join(folder, name, '..'), { recursive: true });
    writeFileSync(join(folder, name), typeof content === 'string' ? content : JSON.stringify(content));
  }
  return folder;
}

test('import then export gives the same bytes', () => {
  const at = scratch();
  const { added, updated } = cliJson(['import', at('a.tale'), template]);
  expect([added.map, added.game, updated]).toEqual([3, 1, {}]);
  exportTo(at('a.tale'), at('out'));
  const exported = contentsOf(at('out'));
  const sources = { ...contentsOf(join(root, 'assets', 'stock')), ...contentsOf(template) };
  const withoutSort = (text) => text.replace(/"sort": "\w+"/, '');
  expect(Object.keys(contentsOf(template)).filter((name) => exported[name] !== sources[name])).toEqual([]);
  expect(Object.keys(exported).filter((name) => withoutSort(exported[name]) !== withoutSort(sources[name]))).toEqual(
    [],
  );
});

test('files written by hand need only what differs, and their formulas follow a rename', () => {
  const at = scratch();
  cli(['new', at('a.tale')]);
  const pixie = '\ufeff{\r\n  "name": "Pixie",\r\n  "level": 3,\r\n  "hp": "2d6 + monster.attributes.Luck"\r\n}\r\n';
  const result = cliJson([
    'import',
    at('a.tale'),
    textForm(at('one'), { 'monster/Pixie.json': pixie, 'monster/.DS_Store': '' }),
  ]);
  expect(result).toEqual({ added: { monster: 1 }, updated: {}, notes: [] });
  cliJson(['import', at('a.tale'), textForm(at('two'), { 'attribute/luck.json': { name: 'Good fortune' } })]);
  expect(cliJson(['list', at('a.tale'), 'Monsters']).at(-1)).toMatchObject({
    id: 'pixie',
    level: '3',
    hp: '2d6 + monster.attributes.good_fortune',
    ac: '10',
  });
});

test.each([
  [{ 'monster/a.json': '{ "name": ' }, /monster.a\.json”: it is not JSON/],
  [{ 'monster/a.json': { hitpoints: '3' } }, /a\.json”: Unrecognized key: "hitpoints"/],
  [{ 'monster/a.json': { distance: 'far' } }, /a\.json”: distance: .*expected number/],
  [{ 'monster/a.json': { id: '../x' } }, /a\.json”: id: An id has/],
  [{ 'monster/a.json': { id: 'c' }, 'monster/b.json': { id: 'c' } }, /has the same id/],
  [{ 'monsters/a.json': {} }, /no such kind of record. Did you mean “monster”/],
  [{ 'map/a.json': { width: 2, height: 1, squares: ['#### ##x#'] } }, /“##x#” in row 1/],
  [{ 'map/a.json': { width: 257 } }, /1 to 256 squares/],
  [{ 'picture/a.json': { image: 'a'.repeat(64) } }, /media.a+ is missing/],
  [{ 'talewright.json': { format: 2 } }, /newer version/],
])('%j is refused, and nothing is imported', (files, message) => {
  const at = scratch();
  cli(['new', at('a.tale')]);
  const before = readFileSync(at('a.tale'));
  const { status, stderr } = cli(['import', at('a.tale'), textForm(at('in'), { 'flag/fine.json': {}, ...files })]);
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringMatching(message) });
  expect(readFileSync(at('a.tale')).equals(before)).toBe(true);
});

test('exporting again removes deleted records, and nothing of the author’s', () => {
  const at = scratch();
  cli(['new', at('a.tale')]);
  exportTo(at('a.tale'), at('out'));
  rmSync(at('out', 'monster', 'orc.json'));
  cliJson(['import', at('b.tale'), at('out')]);
  exportTo(at('a.tale'), at('out'));
  writeFileSync(at('out', 'monster', 'ideas.txt'), 'mine');
  expect(exportTo(at('b.tale'), at('out')).status).toBe(0);
  expect(['orc.json', 'ideas.txt'].map((name) => existsSync(at('out', 'monster', name)))).toEqual([false, true]);

  cli(['new', at('other.tale')]);
  expect(exportTo(at('other.tale'), at('out')).stderr).toMatch(/another game/);
  rmSync(at('out', 'talewright.json'));
  expect(exportTo(at('a.tale'), at('out')).stderr).toMatch(/not from an export/);
});

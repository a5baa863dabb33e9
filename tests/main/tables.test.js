import { readFileSync, writeFileSync } from 'node:fs';
import * as fc from 'fast-check';
import readXlsxFile from 'read-excel-file/node';
import { expect, test } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import { remove } from '#shared/content/diff.ts';
import { allOf, MemoryLibrary } from '#shared/content/library.ts';
import { exportTables, tableKinds } from '../../main/formats/tables/export-tables.ts';
import { readTables } from '../../main/formats/tables/import-tables.ts';
import { awkwardText } from '../support/arbitraries.js';
import { cli, cliJson } from '../support/cli.js';
import { classic, libraryWith, withPack } from '../support/games.js';
import { scratch } from '../support/scratch.js';

async function changesFrom(content, kind = 'item', library = classic) {
  const path = scratch()('table.csv');
  writeFileSync(path, content);
  return (await readTables(library, [path], kind)).writes.map(({ record }) => record);
}

test.each(['csv', 'xlsx'])('every kind of record comes back unchanged from %s', async (format) => {
  const at = scratch();
  const library = withPack('tabletop', classic);
  for (const kind of tableKinds) {
    await exportTables(library, format, kind, at(`${kind}.${format}`));
    expect(await readTables(library, [at(`${kind}.${format}`)], kind)).toEqual({
      writes: [],
      unchanged: library.list(kind).length,
      ignored: [],
    });
  }
});

test('a workbook of every list rebuilds the records in a project that lacks them', async () => {
  const path = scratch()('all.xlsx');
  await exportTables(classic, 'xlsx', undefined, path);
  const emptied = new MemoryLibrary({}, classic);
  const dropped = ['item', 'spell', 'monster', 'special', 'hero'];
  emptied.apply(dropped.flatMap((kind) => classic.list(kind).map(({ id }) => remove(kind, id))));
  emptied.apply((await readTables(emptied, [path])).writes);
  const unsorted = (library) => dropped.flatMap((kind) => allOf(library, kind).map(({ sort, ...rest }) => rest));
  expect(unsorted(emptied)).toEqual(unsorted(classic));
});

test.each(['csv', 'xlsx'])('any text stays text in %s, and comes back', async (format) => {
  const path = scratch()(`items.${format}`);
  const texts = [
    ...new Set(
      [
        '=1+1',
        '+2',
        '1-4',
        '007',
        'TRUE',
        'constructor',
        '_x0041_',
        'a\x01b',
        '_X0041_',
        '_x0041\x01_X0041\x7f',
        'caf\ufffd',
        ...(await fc.sample(awkwardText, { seed: 2, numRuns: 300 })),
      ].map((text) => text.trim()),
    ),
  ].slice(0, 85);
  const library = libraryWith({ item: Object.fromEntries(texts.map((description, n) => [`t${n}`, { description }])) });
  await exportTables(library, format, 'item', path);
  expect((await readTables(classic, [path], 'item')).writes.map(({ record }) => record.description)).toEqual(texts);
  if (format === 'csv')
    for (const text of ['=1+1', '+2', '1-4', '007', 'TRUE']) expect(readFileSync(path, 'utf8')).toContain(`,'${text},`);
  else expect((await readXlsxFile(path))[0].data.flat()).toEqual(expect.arrayContaining(['=1+1', '+2', '1-4', '007']));
});

const clean = 'name,type,price,damage,element\r\nÉpée “fine”,weapon,1500,1.5,Fire\r\nIron helm,helm,7,,\r\n';
const german = 'Name;Type;Price (gold);Damage;Element\nÉpée “fine”;Hand weapon;1.500;1,5;fire\niron helm;HELM;7,00;;\n';
test.each([
  ['semicolons, labels and decimal commas', german],
  ['tabs in UTF-16', Buffer.from(`\uFEFF${clean.replaceAll(',', '\t')}`, 'utf16le')],
  ['Windows-1252', Buffer.from(clean.replace('“', '\x93').replace('”', '\x94'), 'latin1')],
  [
    'a mark, a title and blank rows',
    `\uFEFFMy items, by name; all\n\n${clean.replace('\r\n', '\r\n,,,,\r\n\r\n')}\n\n`,
  ],
  ['old Mac line ends and padding', clean.replaceAll('\r\n', '\r').replaceAll(',', ' , ')],
  ['an exponent', clean.replace('1500', '1.50E+03')],
  ['thousands', clean.replace('1500', '"1,500"')],
])('%s read as a clean file does', async (_name, content) => {
  const [sword, helm] = await changesFrom(content);
  expect(sword).toMatchObject({ name: 'Épée “fine”', type: 'weapon', price: 1500, damage: '1.5', element: 'fire' });
  expect(helm).toEqual({ ...classic.get('item', 'iron_helm'), price: 7 });
});

test('rows match by id, else by name, and can name one another', async () => {
  const changes = await changesFrom(
    'id,name,script\nchest,Coffer,call Later\n,Later,call Coffer\nother,Pit,stop',
    'special',
  );
  expect(changes).toMatchObject([
    { id: 'chest', name: 'Coffer', script: [{ special: changes[1].id }] },
    { name: 'Later', script: [{ special: 'chest' }] },
    { id: 'pit', script: [{ type: 'stop' }] },
  ]);
});

test.each([
  ['name,price\n\nAxe,cheap', /row 3, column B \(price\): “cheap” is not a whole number/],
  ['name,price\nAxe,-4', /row 2, column B \(price\): Must be from 0/],
  ['name,price\nAxe,1.500', /could be 1500 or 1.5/],
  ['name,type,damage\nAxe,weapon,2d', /row 2, column C \(damage\)/],
  ['name,spell\nAxe,Nothing much', /column B \(spell\): There is no spell “Nothing much”/],
  ['name,price\nNew,1\nNew,2', /row 3.*Row 2 is for the same item/],
  ['name,price\nAxe, big,2', /row 2, column C: This cell has no heading/],
  ['name,pirce\nAxe,1', /no column “pirce”. Did you mean “price”/],
  ['name,price\n"Axe,1\nBow,2', /in row 2, a quote/],
  ['name,price\nAxe,1\nTotal,1', /row 3.*“Total” looks like no item/],
  ['name,price\nAxe,1.23457E+8', /has rounded this/],
  ['a,b\n1,2', /no header row/],
])('%j is refused', (content, message) => expect(changesFrom(content)).rejects.toThrow(message));

test('a bad cell that is unchanged is let through', async () => {
  const library = libraryWith({ monster: { orc: { hp: '2d' } } });
  expect(await changesFrom('name,hp,ac\nOrc,2d,3', 'monster', library)).toMatchObject([{ hp: '2d', ac: '3' }]);
});

test('a cell that a spreadsheet made a date of is refused', async () => {
  const path = scratch()('monsters.xlsx');
  await writeXlsxFile([
    ['name', 'hp'],
    ['Orc', { value: new Date('2020-01-04'), type: Date, format: 'd-mmm' }],
  ]).toFile(path);
  await expect(readTables(classic, [path])).rejects.toThrow(/row 2, column B \(hp\): The spreadsheet has made a date/);
});

test('the command line exports and imports tables, all or nothing', () => {
  const at = scratch();
  const project = cliJson(['new', at('a.tale')]).path;
  writeFileSync(at('new.csv'), 'Name,Hit points,Strength\nOrc,9d9,17\nGrue,1 + monster.lv,');
  writeFileSync(at('bad.csv'), 'name,price\nAxe,x');
  expect(cli(['import', project, at('new.csv'), at('bad.csv')])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/Nothing was imported/),
  });
  expect(cliJson(['import', project, at('new.csv')])).toMatchObject({ added: { monster: 1 }, updated: { monster: 1 } });
  expect(cliJson(['list', project, 'monster'])).toContainEqual(
    expect.objectContaining({ id: 'orc', hp: '9d9', attributes: { strength: 17 } }),
  );
  cliJson(['export', project, '--format', 'xlsx', '--kind', 'monsters', '--out', at('m.xlsx')]);
  expect(cliJson(['import', at('b.tale'), at('m.xlsx')])).toMatchObject({ added: { monster: 1 } });
  expect(cli(['check', at('b.tale')]).stdout.match(/^error: \w+/gm)).toEqual(['error: Game']);
  expect(cli(['export', project, '--format', 'csv', '--out', at('m.csv')]).status).toBe(2);
});

test('a heading that could be several fields is refused, and units and type numbers are taken', async () => {
  const path = scratch()('monsters.csv');
  const read = (text) => (writeFileSync(path, text), readTables(classic, [path], 'monster'));
  await expect(read('name,Breath\nZed,all')).rejects.toThrow(/“Breath” could be “Breath: Reach” or/);
  await expect(read('name,Sleep\nZed,yes')).rejects.toThrow(
    /“Special attacks: Sleep” or “Resistances and weaknesses: Sleep”/,
  );
  const { writes } = await read('name,Friendly,Type,Distance,Breath: Reach\nZed,30%,7,20 feet,all');
  expect(writes[0].record).toMatchObject({ friendly: 30, type: 'dragon', distance: 20, breath: { reach: 'all' } });
});

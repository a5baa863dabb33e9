import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { checkProject } from '#shared/analysis/project-index.ts';
import { directions } from '#shared/content/grid.ts';
import { allOf, MemoryLibrary } from '#shared/content/library.ts';
import { flood } from '#shared/content/maps/digging.ts';
import { parseRecord } from '#shared/content/parse-record.ts';
import { kindNames } from '#shared/content/records.ts';
import { Refusal } from '#shared/content/refusal.ts';
import { everyStep } from '#shared/content/script/script.ts';
import { growTo } from '#shared/rules/growth.ts';
import { terrainOf } from '#shared/rules/surroundings.ts';
import { isPassable } from '#shared/state/terrain.ts';
import { compile } from '../../main/formats/btcs/compile.ts';
import { decompile } from '../../main/formats/btcs/decompile.ts';
import { readGameFiles } from '../../main/formats/btcs/game-files.ts';
import { readBtcs } from '../../main/formats/btcs/import-game.ts';
import {
  always,
  itemFile,
  monsterFile,
  nothing,
  readMap,
  spellFile,
  startFile,
} from '../../main/formats/btcs/layout.ts';
import { importInto } from '../../main/project/import.ts';
import { merge } from '../../main/project/merge.ts';
import { withProject } from '../../main/project/project-file.ts';
import { readTemplate, rulesAlone } from '../../main/project/templates.ts';
import { libraryOf } from '../../main/project/text-reader.ts';
import { cli, cliJson } from '../support/cli.js';
import { classic, Player, stepOn } from '../support/games.js';
import { outsideGames } from '../support/paths.js';
import { makeIlbm } from '../support/pictures.js';
import { recordIn } from '../support/projects.js';
import { scratch } from '../support/scratch.js';
import { zipOf } from '../support/zips.js';

const rules = libraryOf(rulesAlone(readTemplate('classic')));

/** All but the game's own name and identity, which are its project's. */
function contentsOfProject(path) {
  return withProject(path, 'read', (project) =>
    Object.fromEntries(
      kindNames.map((kind) => [
        kind,
        allOf(project, kind).map((record) => (kind === 'game' ? { ...record, name: '', identity: '' } : record)),
      ]),
    ),
  );
}

/** A new project's own files, and what did not fit them. */
function exportedClassic(at) {
  const { notes } = cliJson([
    'export',
    cliJson(['new', at('classic.tale')]).path,
    '--format',
    'btcs',
    '--out',
    at('game'),
  ]);
  return notes;
}

test('an export says exactly what does not fit, and reads back the same ever after', async () => {
  const at = scratch();
  expect(exportedClassic(at)).toEqual(
    expect.arrayContaining([
      'Monster “Giant rat”: Hit points becomes “1d6”, from “1d4 + 1”.',
      'Item “Torch”: Description is left out.',
      'Map “The Cellars”: it is 11 × 11, and is filled out with rock to 22 × 22.',
      'Map “The Cellars”: square 1, 1: Water becomes “no”, from “yes”.',
      'Special “Temple”: “Offer choices” has no action that can do the same, and is left out.',
    ]),
  );
  cliJson(['import', at('first.tale'), at('game')]);
  expect(cliJson(['export', at('first.tale'), '--format', 'btcs', '--out', at('again')]).notes).toEqual([]);
  cliJson(['import', at('second.tale'), at('again')]);
  expect(await contentsOfProject(at('second.tale'))).toEqual(await contentsOfProject(at('first.tale')));
  expect(recordIn(at('first.tale'), 'monster', 'Orc')).toMatchObject({
    hp: '3d6',
    ac: '7',
    picture: expect.stringMatching(/^btcs_picture_\d\d$/),
  });

  writeFileSync(at('START.BRD'), 'mine');
  expect(cli(['export', at('first.tale'), '--format', 'btcs', '--out', at()]).stderr).toMatch(
    /“START.BRD” is not from an earlier export/,
  );
});

test('a zip in any letter case brings its title, and reports what is missing', async () => {
  const at = scratch();
  exportedClassic(at);
  const names = readdirSync(at('game')).filter((name) => /\.\w+$/.test(name) && name !== 'THECRYPT.MAP');
  const files = Object.fromEntries(
    names.map((name) => [`My Game/${name.toLowerCase()}`, readFileSync(at('game', name))]),
  );
  files['My Game/UsrScr.lbm'] = makeIlbm({
    width: 320,
    height: 200,
    planes: 1,
    palette: [
      [1, 2, 3],
      [4, 5, 6],
    ],
    indexAt: (x) => x & 1,
  });
  // Three literal bytes, and then copies of them from the window.
  const packed = (length, first) =>
    Buffer.from([
      0x07,
      ...first,
      ...Array(5).fill([0xee, 0xff]).flat(),
      ...Array(Math.ceil(length / 144))
        .fill([0, ...Array(8).fill([0xee, 0xff]).flat()])
        .flat(),
    ]);
  files['My Game/pics/slot45.pic'] = packed(112 * 88, [0, 0, 0]);
  files['My Game/pics/slot45.pac'] = packed(768, [63, 0, 32]);
  writeFileSync(at('game.zip'), await zipOf(files));

  const { notes } = cliJson(['import', at('a.tale'), at('game.zip')]);
  expect(notes).toContainEqual(
    expect.stringMatching(
      /^Map “The Cellars”, special “Stairs down”, line \d: “Teleport” names map THECRYPT.MAP, which is not there/,
    ),
  );
  await withProject(at('a.tale'), 'read', (project) => {
    expect(project.get('picture', project.get('game', 'game').picture)).toMatchObject({ name: 'Title', width: 320 });
    expect([
      ...PNG.sync.read(project.media(project.get('picture', 'btcs_picture_45').image)).data.subarray(-4),
    ]).toEqual([255, 0, 130, 255]);
    expect(checkProject(project).filter(({ severity }) => severity === 'error')).toEqual([]);
  });
});

test('single files go into a project beside its own records', () => {
  const at = scratch();
  exportedClassic(at);
  const { added, notes } = cliJson(['import', at('classic.tale'), at('game', 'DEFAULT.ITM')]);
  expect(added).toEqual({ item: classic.list('item').length, picture: expect.any(Number) });
  expect(notes).toContainEqual(expect.stringMatching(/^Item “Torch”: it names spell \d+, which is not there/));
});

test.each([
  ['cut short', { 'A.ITM': Buffer.alloc(100) }, /A.ITM”: it is cut short/],
  ['a cut map', { 'A.MAP': Buffer.alloc(2000) }, /A.MAP”: it is cut short in special 1/],
  ['a way out', { '../A.ITM': Buffer.alloc(94) }, /names a file outside itself/],
  ['two games', { 'a/A.ITM': Buffer.alloc(94), 'b/a.itm': Buffer.alloc(94) }, /more than one game/],
  ['no game', { 'letter.txt': Buffer.alloc(9) }, /not a BTCS game/],
  ['a huge list', { 'A.ITM': Buffer.alloc(94 * 100_000) }, /too large to be a BTCS game/],
])('a zip with %s is refused, and makes no project', async (_name, files, message) => {
  const at = scratch();
  writeFileSync(at('game.zip'), await zipOf(files));
  await expect(importInto(at('a.tale'), [at('game.zip')])).rejects.toThrow(message);
  expect(existsSync(at('a.tale'))).toBe(false);
});

test.each([
  [2 ** 30, /unpacks to more than 512 MiB/],
  [94, /cannot be unpacked/],
])('a zip that claims %i bytes, and has others, is refused', async (size, message) => {
  const path = scratch()('game.zip');
  const zip = await zipOf({ 'A.ITM': Buffer.alloc(94 * 50_000) });
  zip.writeUInt32LE(size, zip.lastIndexOf('PK\x01\x02') + 24);
  writeFileSync(path, zip);
  await expect(readBtcs([path], rules)).rejects.toThrow(message);
});

test('spoilt files give records that can be stored, or a refusal', async () => {
  const at = scratch();
  exportedClassic(at);
  const names = [
    'DEFAULT.ITM',
    'DEFAULT.SPL',
    'DEFAULT.MON',
    'START.BRD',
    'THECELLA.MAP',
    'EMBERFOR.MAP',
    'PICS/SLOT45.PIC',
    'PICS/SLOT45.PAC',
  ];
  for (const name of readdirSync(at('game', 'PICS'))) if (!name.startsWith('SLOT45')) rmSync(at('game', 'PICS', name));
  await fc.assert(
    fc.property(
      fc.constantFrom(...names),
      fc.array(fc.tuple(fc.nat(), fc.oneof(fc.nat(61), fc.nat(255))), { maxLength: 400, size: 'max' }),
      fc.nat(400),
      async (name, changes, cut) => {
        const original = readFileSync(at('game', name));
        const bytes = Buffer.from(original.subarray(0, cut < 20 ? -cut : undefined));
        for (const [place, value] of changes) bytes[place % bytes.length] = value;
        writeFileSync(at('game', name), bytes);
        try {
          for (const { kind, record } of merge(rules, (await readBtcs([at('game')], rules)).records))
            expect(parseRecord(kind, record, 'Stored')).toEqual(record);
        } catch (error) {
          if (!(error instanceof Refusal) || error.message.startsWith('Stored')) throw error;
        } finally {
          writeFileSync(at('game', name), original);
        }
      },
    ),
    { seed: 4, numRuns: 120 },
  );
});

describe('specials', () => {
  const numbering = {
    idOf: (series, key) => `${series}${key}`,
    keyOf: (series, id) => (id.startsWith(series) ? Number(id.slice(series.length)) : undefined),
  };
  const operation = (code, a = 0, text = '') => ({ ...nothing, code, a, text });
  const flag = fc.nat(1);
  const action = fc.oneof(
    { weight: 4, arbitrary: fc.constantFrom('a', 'b.', 'a longer phrase').map((text) => operation(13, 0, text)) },
    { weight: 2, arbitrary: fc.integer({ min: 1, max: 13 }).map((line) => operation(57, line)) },
    fc.tuple(fc.constantFrom(41, 42), flag).map(([code, number]) => operation(code, number)),
    fc.constantFrom(operation(0), operation(0), operation(1)),
  );
  const condition = fc.oneof(
    fc.constant(always),
    fc.tuple(fc.constantFrom(13, 14), flag).map(([code, number]) => operation(code, number)),
    fc.constant(operation(3, 0, 'so?')),
  );
  const special = fc.array(fc.record({ test: condition, then: action, otherwise: action }), {
    maxLength: 12,
    size: 'max',
  });
  const fail = (cause) => expect.fail(cause);

  /** The words printed as the original would run these lines, or undefined if they go on and on. */
  function runLines(lines, flags, answers, mostSteps = 80) {
    const words = [];
    for (let at = 0, steps = 0, asked = 0; lines[at]; steps++) {
      if (steps > mostSteps) return undefined;
      const {
        test: { code, a, text },
        then,
        otherwise,
      } = lines[at++];
      if (code === 3) words.push(text);
      const done =
        code === -1 || (code === 3 ? (answers >> (asked++ % 4)) & 1 : flags[a] === (code === 13)) ? then : otherwise;
      if (done.code === 13) words.push(done.text);
      if (done.code === 41 || done.code === 42) flags[done.a] = done.code === 41;
      if (done.code === 57 || done.code === 1) at = done.code === 1 ? Infinity : done.a - 1;
    }
    return words.join(' ');
  }

  function runSteps(script, flags, answers) {
    const setting = flags.flatMap((isSet, number) => (isSet ? [{ type: 'setFlag', flag: `global${number}` }] : []));
    const player = stepOn([...setting, ...script], { flag: { global0: {}, global1: {} } });
    const words = [];
    for (let asked = 0; ; player.choose((answers >> (asked++ % 4)) & 1 ? 'yes' : 'no')) {
      words.push(...player.events.splice(0).flatMap(({ type, text }) => (type === 'printed' ? text : [])));
      if (player.prompt.type === 'explore') return words.join(' ');
      words.push(player.prompt.topic.text);
    }
  }

  test('tidied steps do what their lines did, and so do the lines written from them', async () => {
    await fc.assert(
      fc.property(special, fc.tuple(fc.boolean(), fc.boolean()), fc.nat(15), (lines, flags, answers) => {
        const expected = runLines(lines, [...flags], answers);
        fc.pre(expected !== undefined);
        const script = decompile(lines, numbering, fail);
        expect(runSteps(script, flags, answers)).toBe(expected);
        expect(
          runLines(
            compile(script, numbering, fail, () => {}),
            [...flags],
            answers,
            5000,
          ),
        ).toBe(expected);
      }),
      { seed: 12, numRuns: 600 },
    );
  });

  test('tidied steps come back the same from their lines', async () => {
    await fc.assert(
      fc.property(special, (lines) => {
        const script = decompile(lines, numbering, fail);
        expect(
          decompile(
            compile(script, numbering, fail, () => {}),
            numbering,
            fail,
          ),
        ).toEqual(script);
      }),
      { seed: 13, numRuns: 5000 },
    );
  });
});

describe.each(outsideGames)('the real game %s', (stem) => {
  test('decodes to its known values', async () => {
    const known = JSON.parse(readFileSync(`${stem}.json`, 'utf8'));
    const asKnown = ({ code, text, a, b, c }) => ({ op: code, text, n: [a, b, c] });
    const files = await readGameFiles(`${stem}.zip`);
    expect(files.map(({ name }) => name)).toEqual(Object.keys(known).sort());
    for (const { name, bytes } of files) {
      const { content } = known[name];
      const list = { ITM: itemFile, SPL: spellFile, MON: monsterFile, BRD: startFile }[name.slice(-3)];
      if (list)
        expect(list.read(bytes, name).map(Object.values)).toEqual(
          [content].flat().map(({ unknown, ...values }) => Object.values(values)),
        );
      else {
        const { cells, specials, ...header } = readMap(bytes, name);
        expect(Object.values(header)).toEqual(Object.values(content).slice(0, 6));
        expect([cells.map(({ walls }) => walls), cells.map(({ special }) => special)]).toEqual([
          content.walls.flat(),
          content.specialIndex.flat(),
        ]);
        const lines = (each) =>
          each.lines.map(({ test, then, otherwise }) => ({
            cond: test.code,
            text: test.text,
            n: test.a,
            then: asKnown(then),
            else: asKnown(otherwise),
          }));
        expect(specials.map((each) => [each.name, lines(each)])).toEqual(
          content.specials.map((each) => [each.name, each.lines]),
        );
      }
    }
  });

  test('is the same after an export and a second import', async () => {
    const at = scratch();
    cliJson(['import', at('a.tale'), `${stem}.zip`]);
    expect(cliJson(['export', at('a.tale'), '--format', 'btcs', '--out', at('out')]).notes).toEqual([]);
    cliJson(['import', at('b.tale'), at('out')]);
    expect(await contentsOfProject(at('b.tale'))).toEqual(await contentsOfProject(at('a.tale')));
  });

  test('is walked by a bot from its guild, through its shop, and by any teleport into a fight', async () => {
    const library = new MemoryLibrary({}, rules);
    library.apply(merge(rules, (await readBtcs([`${stem}.zip`], rules)).records));
    const player = new Player(library);
    const { state, run } = player.session;
    const frames = () => state.frames.map(({ type }) => type);
    const runs = (type) => (square) =>
      everyStep(library.get('special', terrainOf(run).specialAt(square) ?? '')?.script ?? []).some(
        ([, step]) => step.type === type,
      );

    /** By the shortest way round other buildings, agreeing to whatever is asked, until `isDone`. */
    function seek(isGoal, isDone) {
      for (let turns = 0; !isDone(); turns++) {
        expect(turns).toBeLessThan(3000);
        if (frames().includes('combat')) player.choose('auto');
        else if (player.prompt.type !== 'explore')
          player.choose(
            ['yes', 'continue', 'exit', 'leave'].find((id) => player.prompt.options.some((option) => option.id === id)),
          );
        else {
          const [terrain, firstWays] = [terrainOf(run), new Map()];
          const blocks = (square) =>
            ['guild', 'review'].some((type) => runs(type)(square)) ||
            directions.filter((way) => terrain.side(square, way) === 'wall').length === 3;
          const reached = flood(
            terrain,
            { x: state.world.x, y: state.world.y },
            (from, way, to) =>
              isPassable(terrain.side(from, way)) &&
              (isGoal(to) || !blocks(to)) &&
              firstWays.set(to, firstWays.get(from) ?? way),
          );
          const way = firstWays.get(reached.slice(1).find(isGoal));
          expect(way).toBeDefined();
          player.move(way === state.world.facing ? 'forward' : 'right');
        }
      }
    }

    expect(frames()).toContain('guild');
    seek(runs('shop'), () => frames().includes('shop'));
    player.choose(player.prompt.options[0].id, 'buy');
    player.choose(player.prompt.options[1].id);
    expect(player.party[0].items.map(({ id }) => library.get('item', id).name)).toEqual(['Broadsword']);
    while (frames().includes('shop')) player.choose(player.prompt.options.at(-1).id);

    // The earlier game is one town, with no teleport and no monsters placed or wandering.
    if (library.list('map').length > 1) {
      const town = state.world.map;
      for (const member of player.party) growTo(run, member, 12);
      seek(runs('teleport'), () => state.world.map !== town);
      seek(runs('fight'), () => frames().includes('combat'));
      expect(player.log.at(-1)).toMatch(/You face/);
    }
    expect(player.events.filter(({ type }) => type === 'fault')).toEqual([]);
  });
});

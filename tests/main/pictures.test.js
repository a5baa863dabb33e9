import { hash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import * as fc from 'fast-check';
import jpegLibrary from 'jpeg-js';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { paletteAt } from '#shared/content/frames.ts';
import { untreated } from '#shared/content/kinds/picture.ts';
import { Refusal } from '#shared/content/refusal.ts';
import { importMedia } from '../../main/formats/media.ts';
import { decodePicture } from '../../main/formats/pictures/decode.ts';
import { treat } from '../../main/formats/pictures/import-picture.ts';
import { stockLibrary, stockMedia } from '../../main/project/stock.ts';
import { cli, cliJson } from '../support/cli.js';
import { hasOutsidePictures, outsideFile } from '../support/paths.js';
import { iffChunk, makeAnim, makeIlbm, makePng, shareOfPixels } from '../support/pictures.js';
import { scratch } from '../support/scratch.js';

const palette = Array.from({ length: 32 }, (_, index) => [index * 8 + 1, 255 - index, index]);
const indexAt = (x, y) => (x < 20 ? y : x + y) % 32;
const ilbm = (more) => makeIlbm({ width: 37, height: 9, planes: 5, palette, indexAt, ...more });
const colourAt = ({ width, frames }, x, y, frame = 0) => [
  ...frames[frame].pixels.subarray((y * width + x) * 4, (y * width + x + 1) * 4),
];
const words = (...values) => Buffer.from(Uint16Array.from(values).buffer).swap16();

test.each([true, false])('picture writes an ILBM’s pixels and transparency (packed: %s)', (compress) => {
  const at = scratch();
  writeFileSync(at('no extension'), ilbm({ compress, transparent: 3 }));
  expect(cliJson(['picture', at('no extension'), '--out', at('out.png')])).toEqual({ width: 37, height: 9, frames: 1 });
  const expected = makePng(37, 9, (x, y) => [...palette[indexAt(x, y)], indexAt(x, y) === 3 ? 0 : 255]);
  expect(PNG.sync.read(readFileSync(at('out.png'))).data).toEqual(PNG.sync.read(expected).data);
  expect(cli(['picture', at('no extension'), '--out', at('out.png'), '--frame', '1']).stderr).toMatch(/no frame 1/);
});

test('the command line reads WebP', () => {
  const { image, width, height } = stockLibrary().get('picture', 'monster_orc');
  const at = scratch();
  writeFileSync(at('orc'), stockMedia(image));
  expect(cliJson(['picture', at('orc'), '--out', at('out.png')])).toEqual({ width, height, frames: 1 });
  expect(shareOfPixels(readFileSync(at('out.png')), (red, green, blue) => green > blue + 30)).toBeGreaterThan(0.1);
});

test('a WebP is its own playable form', async () => {
  const { image } = stockLibrary().get('picture', 'monster_orc');
  const { record, media } = await importMedia('orc.webp', Buffer.from(stockMedia(image)));
  expect([record.image, record.original, media.size]).toEqual([image, image, 1]);
});

const rowPalettes = {
  SHAM: iffChunk('SHAM', words(0, ...Array.from({ length: 9 * 16 }, (_, at) => (at >> 4 >= 2 ? 0xf80 : 0x00f)))),
  'small PCHG': iffChunk('PCHG', words(0, 1, -1, 10, 2, 1, 1, 1, 0, 2, 0x9000, 0, 0x0100, 0x100f, 0x0100, 0x1f80)),
  'big PCHG': iffChunk(
    'PCHG',
    words(0, 2, 0, 9, 2, 1, 1, 1, 0, 2, 0xa000, 0, 1, 1, 0x0000, 0xff00, 1, 1, 0x00ff, 0x0088),
  ),
};
// A tree whose every leaf is eight bits from its root, so that each byte stands for itself.
function packedPchg(chunk) {
  const tree = [];
  const node = (prefix, depth) => {
    const one = depth === 7 ? undefined : node(prefix * 2 + 1, depth + 1);
    if (depth === 7) tree.push(0x100 + prefix * 2);
    else node(prefix * 2, depth + 1);
    return tree.push(depth === 7 ? prefix * 2 + 1 : (one - tree.length) * 2) - 1;
  };
  node(0, 0);
  const data = chunk.subarray(28);
  return iffChunk(
    'PCHG',
    Buffer.concat([words(1), chunk.subarray(10, 28), words(0, tree.length * 2, 0, data.length, ...tree), data]),
  );
}
rowPalettes['packed PCHG'] = packedPchg(rowPalettes['big PCHG']);
const withRowPalette = (name) =>
  ilbm({ planes: 4, palette: palette.slice(0, 16), indexAt: () => 1, chunks: [rowPalettes[name]] });

test.each(Object.keys(rowPalettes))('%s changes a colour from one row on', async (name) => {
  const picture = await decodePicture(withRowPalette(name), name);
  expect([0, 1, 2, 8].map((y) => colourAt(picture, 5, y))).toEqual([
    [0, 0, 255, 255],
    [0, 0, 255, 255],
    [255, 136, 0, 255],
    [255, 136, 0, 255],
  ]);
});

const animation = makeAnim({ width: 16, height: 2, planes: 1, palette, indexAt: () => 0 }, [0x80, 0x40, 0x20]);

test('an animation’s deltas apply two frames back', async () => {
  const { frames } = await decodePicture(animation, 'anim');
  expect(frames.map(({ indices, delay }) => [indices.subarray(0, 3).join(''), delay])).toEqual([
    ['000', 100],
    ['100', 100],
    ['010', 100],
    ['001', 100],
  ]);
});

function makeAnm() {
  const bytes = Buffer.alloc(2816);
  bytes.write('LPF ');
  for (const [at, value] of [
    [6, 1],
    [8, 3],
    [20, 4],
    [22, 2],
    [68, 5],
    [1282, 3],
  ])
    bytes.writeUInt16LE(value, at);
  bytes.set([9, 8, 7], 256 + 4);
  const records = [[66, 0, 0, 0, 0, 8, 1, 128, 0, 0], [], [66, 0, 0, 0, 131, 2, 0, 0]];
  return Buffer.concat([
    bytes,
    Buffer.alloc(8),
    Buffer.from(Uint16Array.from(records, ({ length }) => length).buffer),
    Buffer.from(records.flat()),
  ]);
}

test('an ANM’s empty record repeats a frame', async () => {
  const picture = await decodePicture(makeAnm(), 'anm');
  expect(picture.frames.map(({ indices }) => indices.join(''))).toEqual(['11111111', '11111111', '11100111']);
  expect([colourAt(picture, 0, 0), picture.frames[0].delay]).toEqual([[7, 8, 9, 255], 200]);
});

// Two by one. The first frame is red and green, and is then cleared; the second paints its second pixel red.
const twoFrameGif = Buffer.from(
  '474946383961' +
    '02000100800000' +
    'ff000000ff00' +
    '21f9040805000000' +
    '2c000000000200010000' +
    '0202440a00' +
    '21f9040000000000' +
    '2c010000000100010000' +
    '0202440100' +
    '3b',
  'hex',
);

test('a GIF’s frames are composed, with their delays', async () => {
  const picture = await decodePicture(twoFrameGif, 'gif');
  expect(picture.frames.map(({ pixels, delay }) => [Buffer.from(pixels).toString('hex'), delay])).toEqual([
    ['ff0000ff00ff00ff', 50],
    ['00000000ff0000ff', 100],
  ]);
});

const leftIsRed = PNG.sync.read(makePng(32, 16, (x) => (x < 16 ? [255, 0, 0] : [0, 0, 255])));
const photo = jpegLibrary.encode(leftIsRed, 95).data;

test('a photograph is turned upright', async () => {
  const exif = Buffer.concat([
    words(0xffe1, 34),
    Buffer.from('Exif\0\0MM'),
    words(42, 0, 8, 1, 0x112, 3, 0, 1, 6, 0, 0, 0),
  ]);
  const picture = await decodePicture(Buffer.concat([photo.subarray(0, 2), exif, photo.subarray(2)]), 'jpeg');
  expect([picture.width, picture.height, colourAt(picture, 8, 4)[0] > 240, colourAt(picture, 8, 28)[2] > 240]).toEqual([
    16,
    32,
    true,
    true,
  ]);
});

const bitmap = Buffer.from(
  '424d3e000000000000003600000028000000' + '0200000001000000' + '01001800' + '00'.repeat(24) + '0000ff00ff000000',
  'hex',
);

test('a BMP is opaque', async () => {
  expect(Buffer.from((await decodePicture(bitmap, 'bmp')).frames[0].pixels).toString('hex')).toBe('ff0000ff00ff00ff');
});

test('a sheet is cropped, sliced and cut out by place in the palette, and its colours turn', async () => {
  const twins = [
    [9, 9, 9],
    [9, 9, 9],
    [200, 0, 0],
    [0, 200, 0],
  ];
  const original = makeIlbm({
    width: 9,
    height: 2,
    planes: 2,
    palette: twins,
    indexAt: (x) => (x + 3) % 4,
    chunks: [iffChunk('CRNG', words(0, 1638, 1, 0x0203))],
  });
  const crop = { x: 1, y: 0, width: 8, height: 1 };
  const { values, media, source } = await treat({
    original,
    name: 'sheet',
    treatment: { ...untreated, crop, columns: 2, rate: 4, cycles: true },
    pick: { x: 1, y: 0 },
  });
  expect(values).toMatchObject({ width: 4, height: 1, delays: [250, 250], treatment: { transparent: '0' } });
  expect(PNG.sync.read(media.get(values.image)).data.toString('hex')).toBe(
    '09090900090909ffc80000ff00c800ff'.repeat(2),
  );
  expect([0, 170, 340].map((time) => paletteAt(values, time).colours[2])).toEqual([0xc80000, 0x00c800, 0xc80000]);
  expect(source.offers).toEqual(['cycles']);
});

const samples = {
  ilbm: ilbm(),
  raw: ilbm({ compress: false }),
  png: makePng(9, 9, (x, y) => [x, y, 7]),
  animation,
  anm: makeAnm(),
  gif: twoFrameGif,
  photo,
  bitmap,
};

test.each(Object.keys(samples))('%s is refused by name when it is cut short', async (name) => {
  await expect(decodePicture(samples[name].subarray(0, -8), name)).rejects.toThrow(
    new RegExp(`“${name}”: the \\w+ is damaged`),
  );
});

test.each([
  ['ilbm', 20],
  ['png', 18],
  ['anm', 20],
  ['gif', 6],
  ['bitmap', 18],
])('%s is refused when its header claims 65,535 pixels', async (name, at) => {
  await expect(decodePicture(Buffer.from(samples[name]).fill(255, at, at + 2), name)).rejects.toThrow(
    /it is 65535 × \d+ pixels.*8,192/,
  );
});

test('a spoilt file gives a picture or a refusal', async () => {
  const vertical = iffChunk('VDAT', Buffer.from([0, 4, 3, 255, 1, 2, 3, 4]));
  const originals = [
    ...Object.entries(samples).flatMap(([name, bytes]) => (name === 'photo' ? [] : [bytes])),
    ...Object.keys(rowPalettes).map(withRowPalette),
    ilbm({
      planes: 6,
      chunks: [
        iffChunk('CAMG', words(0, 0x800)),
        iffChunk('DRNG', words(0x0004, 999, 1, 0x0101, 0x0001, 0x0203, 0x0405)),
        iffChunk('CCRT', words(1, 0x0103, 0, 1, 0, 0, 0)),
      ],
    }),
    ilbm({
      chunks: [
        iffChunk('DRNG', words(0x0004, 999, 1, 0x0101, 0x0001, 0x0203, 0x0405)),
        iffChunk('CCRT', words(1, 0x0103, 0, 1, 0, 0, 0)),
      ],
    }),
    iffChunk(
      'FORM',
      Buffer.concat([
        Buffer.from('ILBM'),
        iffChunk('BMHD', words(16, 4, 0, 0, 0x0103, 0x0200, 0, 0, 0, 0)),
        iffChunk('BODY', vertical),
      ]),
    ),
  ];
  const spoilt = fc.tuple(
    fc.constantFrom(...originals),
    fc.array(fc.tuple(fc.nat(), fc.nat(255), fc.boolean()), { maxLength: 3 }),
    fc.nat(600),
  );
  await fc.assert(
    fc.property(spoilt, async ([original, changes, cut]) => {
      const bytes = Buffer.from(original.subarray(0, cut < 100 ? -cut : undefined));
      for (const [at, value, isEarly] of changes)
        bytes[isEarly ? at % 80 : bytes.length - 1 - (at % Math.min(bytes.length, 400))] = value;
      try {
        const { width, height, frames } = await decodePicture(bytes, 'spoilt');
        return frames.length > 0 && frames.every(({ pixels }) => pixels.length === width * height * 4);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }),
    { seed: 11, numRuns: 5000 },
  );
});

describe.skipIf(!hasOutsidePictures)('real files', () => {
  const read = (name) => readFileSync(outsideFile('pictures', name));
  const files = hasOutsidePictures ? JSON.parse(read('manifest.json')).files : [];
  const sha = (bytes) => hash('sha256', bytes);
  const visible = (pixels) => pixels.map((value, at) => (pixels[at | 3] === 0 ? 0 : value));

  function expectFrame(
    { pixels, indices },
    { reference, tolerance, visibleSha256, rgbSha256, indexSha256, alphaSha256 },
    format,
  ) {
    if (reference) {
      const theirs = visible(PNG.sync.read(read(reference)).data);
      expect(
        visible(pixels).reduce((most, value, at) => Math.max(most, Math.abs(value - theirs[at])), 0),
      ).toBeLessThanOrEqual(format === 'PNG' ? tolerance : 0);
    }
    if (visibleSha256) expect(sha(visible(pixels))).toBe(visibleSha256);
    if (rgbSha256) expect(sha(pixels.filter((_, at) => at % 4 < 3))).toBe(rgbSha256);
    if (alphaSha256) expect(sha(pixels.filter((_, at) => at % 4 === 3))).toBe(alphaSha256);
    if (indexSha256 && format !== 'PNG') expect(sha(indices)).toBe(indexSha256);
  }

  test.each(files)('$file', async ({ file, format, expected }) => {
    if (expected.error)
      return expect(decodePicture(read(file), file)).rejects.toThrow(
        expected.error === 'no-picture' ? /palette but no picture/ : Refusal,
      );
    const { width, height, frames, cycles = [], palette: colours = [] } = await decodePicture(read(file), file);
    expect([width, height, frames.length]).toEqual([expected.width, expected.height, expected.frames]);
    expectFrame(frames[0], expected.first, format);
    if (expected.last) expectFrame(frames.at(-1), expected.last, format);
    if (expected.allIndexSha256)
      expect(sha(Buffer.concat(frames.map(({ indices }) => indices)))).toBe(expected.allIndexSha256);
    if (expected.alternative)
      expectFrame(
        (await decodePicture(read(file), file, { usesStoredColours: true })).frames[0],
        expected.alternative,
        format,
      );
    for (const { chunk, low, high, rate, flags, direction } of expected.cycles ?? []) {
      const turns = (chunk === 'CRNG' ? flags & 1 && rate > 36 : direction) && low < high && high * 3 < colours.length;
      if (turns) expect(cycles.map(({ places }) => `${places[0]}-${places.at(-1)}`)).toContain(`${low}-${high}`);
    }
  });
});

import { hash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { Refusal } from '#shared/content/refusal.ts';
import { decodePicture } from '../../main/formats/pictures/decode.ts';
import { cli, cliJson } from '../support/cli.js';
import { hasOutsidePictures, outsideFile } from '../support/paths.js';
import { makeIlbm, makePng } from '../support/pictures.js';
import { scratch } from '../support/scratch.js';

const palette = Array.from({ length: 32 }, (_, index) => [index * 8 + 1, 255 - index, index]);
const indexAt = (x, y) => (x < 20 ? y : x + y) % 32;
const ilbm = (more) => makeIlbm({ width: 37, height: 9, planes: 5, palette, indexAt, ...more });

test.each([true, false])('picture writes an ILBM’s pixels and transparency (packed: %s)', (compress) => {
  const at = scratch();
  writeFileSync(at('no extension'), ilbm({ compress, transparent: 3 }));
  expect(cliJson(['picture', at('no extension'), '--out', at('out.png')])).toEqual({ width: 37, height: 9, frames: 1 });
  const expected = makePng(37, 9, (x, y) => [...palette[indexAt(x, y)], indexAt(x, y) === 3 ? 0 : 255]);
  expect(PNG.sync.read(readFileSync(at('out.png'))).data).toEqual(PNG.sync.read(expected).data);
  expect(cli(['picture', at('no extension'), '--out', at('out.png'), '--frame', '1']).stderr).toMatch(/no frame 1/);
});

test('a header that claims a huge picture is refused', () => {
  const huge = ilbm();
  huge.writeUInt16BE(65_535, 20);
  expect(() => decodePicture(huge, 'huge.iff')).toThrow(/“huge.iff”: it is 65535 × 9 pixels.*8,192/);
});

test('a spoilt file gives a picture or a refusal', () => {
  const originals = [ilbm(), ilbm({ compress: false }), makePng(9, 9, (x, y) => [x, y, 7])];
  const spoilt = fc.tuple(
    fc.constantFrom(...originals),
    fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 3 }),
    fc.nat(600),
  );
  fc.assert(
    fc.property(spoilt, ([original, changes, length]) => {
      const bytes = Buffer.from(original.subarray(0, length < 300 ? length : undefined));
      for (const [at, value] of changes) bytes[at % bytes.length] = value;
      try {
        const { width, height, frames } = decodePicture(bytes, 'spoilt');
        return frames[0].length === width * height * 4;
      } catch (error) {
        return error instanceof Refusal;
      }
    }),
    { seed: 11, numRuns: 1500 },
  );
});

describe.skipIf(!hasOutsidePictures)('real files', () => {
  const read = (name) => readFileSync(outsideFile('pictures', name));
  const files = hasOutsidePictures ? JSON.parse(read('manifest.json')).files : [];
  const isPlain = ({ format, expected: { header } }) =>
    format === 'PNG' ||
    (format === 'ILBM' && (!header || (header.compression < 2 && !(header.camg & 0x880 && header.planes <= 8))));
  const visible = (pixels) => pixels.map((value, at) => (pixels[at | 3] === 0 ? 0 : value));

  test.each(files.filter(isPlain))('$file', ({ file, expected }) => {
    if (expected.error) return expect(() => decodePicture(read(file), file)).toThrow(Refusal);
    const { width, height, frames } = decodePicture(read(file), file);
    const { reference, tolerance, visibleSha256, rgbSha256 } = expected.first;
    expect([width, height]).toEqual([expected.width, expected.height]);
    if (reference) {
      const [ours, theirs] = [frames[0], PNG.sync.read(read(reference)).data].map(visible);
      expect(ours.reduce((most, value, at) => Math.max(most, Math.abs(value - theirs[at])), 0)).toBeLessThanOrEqual(
        tolerance,
      );
    } else if (visibleSha256) expect(hash('sha256', visible(frames[0]))).toBe(visibleSha256);
    else
      expect(
        hash(
          'sha256',
          frames[0].filter((_, at) => at % 4 < 3),
        ),
      ).toBe(rgbSha256);
  });
});

import { hasText } from '../../../files/read-input.ts';
import { cutShort, PictureError, requireSensibleSize } from '../picture.ts';
import type { DecodedPicture, DecodeOptions, PictureFormat } from '../picture.ts';
import { Bitmap } from './bitmap.ts';
import { Form } from './chunks.ts';

const stillTypes = ['ILBM', 'PBM ', 'ACBM'];
const jiffy = 1000 / 60;

function formIn(bytes: Buffer): Form {
  const form = new Form(bytes.subarray(8));
  const isWhole = bytes.readUInt32BE(4) + 8 <= bytes.length + 1;
  // A still picture shows for itself whether all its rows are there, and many have a length that is a little wrong.
  if (!isWhole && (form.type === 'ANIM' || !form.get('BODY'))) throw cutShort();
  return form;
}

/** Operation 5: for each plane that changes, each byte-wide column has a list of skips, runs and copies. */
function applyDelta(
  rows: Uint8Array,
  delta: Buffer,
  { planes, rowBytes, stride, height }: Bitmap,
  isXor: boolean,
): void {
  for (let plane = 0; plane < Math.min(planes, 8); plane++) {
    let from = delta.readUInt32BE(plane * 4);
    if (from === 0) continue;
    const next = (): number => delta.readUInt8(from++);
    for (let column = 0; column < rowBytes; column++) {
      let y = 0;
      for (let operations = next(); operations > 0; operations--) {
        const code = next();
        if (code > 0 && code < 128) y += code;
        else {
          const count = code === 0 ? next() : code - 128;
          const repeated = code === 0 ? next() : undefined;
          for (const end = y + count; y < end; y++) {
            const [to, value] = [y * stride + plane * rowBytes + column, repeated ?? next()];
            if (y < height) rows[to] = isXor ? rows[to]! ^ value : value;
          }
        }
      }
    }
  }
}

function decodeAnimation(animation: Form, options: DecodeOptions): DecodedPicture {
  const forms = animation.chunks.filter(
    ({ name, data }) => name === 'FORM' && stillTypes.includes(data.toString('latin1', 0, 4)),
  );
  if (!forms[0]) throw new PictureError('it holds no picture');
  const first = new Form(forms[0].data);
  const bitmap = new Bitmap(first, options);
  const stated = first.get('DPAN', 5);
  const statedCount = stated?.readUInt16BE(2) ?? 0;
  const isStated = statedCount > 0 && statedCount <= forms.length && statedCount >= forms.length - 2;
  requireSensibleSize(bitmap.width, bitmap.height, isStated ? statedCount : forms.length);

  // Every delta is tried before any frame is painted, so that a bad file is refused in little memory.
  const [planar, palettes, delays] = [[bitmap.unpack()], [first.get('CMAP')], [] as number[]];
  let repeats = 0;
  for (const form of forms.slice(1).map(({ data }) => new Form(data))) {
    const [header, delta] = [form.get('ANHD', 24), form.get('DLTA')];
    const operation = header?.[0] ?? 0;
    if (delta && operation !== 5)
      throw new PictureError(`it is an animation of type ${operation}. Save it as type 5, as Deluxe Paint does`);
    repeats = header?.[18] === 1 ? 1 : 2;
    const rows = form.get('BODY') ? bitmap.unpack(form) : (planar.at(-repeats) ?? planar[0]!).slice();
    if (delta?.length) applyDelta(rows, delta, bitmap, (header!.readUInt32BE(20) & 2) !== 0);
    planar.push(rows);
    palettes.push(form.get('CMAP') ?? palettes.at(-1));
    delays.push(Math.min(3_600_000, (header?.readUInt32BE(14) ?? 0) * jiffy));
  }

  // Deluxe Paint ends with copies of the opening frames, to close the loop.
  const isLooped =
    planar.length > repeats + 1 &&
    planar.slice(planar.length - repeats).every((rows, index) => Buffer.compare(rows, planar[index]!) === 0);
  const count = isStated ? statedCount : planar.length - (isLooped ? repeats : 0);
  const steady = new Set(delays).size <= 1 && stated?.[4] ? 1000 / stated[4] : undefined;
  const opening = bitmap.describe([]);
  const frames = planar.slice(0, count).map((rows, index) => {
    if (bitmap.palette && index > 0) bitmap.usePalette(palettes[index]);
    return { ...bitmap.frameOf(rows), delay: Math.round(steady ?? (delays[index] || delays.at(-1) || 4 * jiffy)) };
  });
  const keepsPalette = palettes
    .slice(0, count)
    .every((each) => each === palettes[0] || (each && palettes[0]?.equals(each)));
  return keepsPalette ? { ...opening, frames } : { ...opening, frames, palette: undefined, cycles: undefined };
}

export const iff: PictureFormat = {
  name: 'ILBM',
  extension: 'iff',
  recognises: (bytes) => hasText(bytes, 0, 'FORM') && [...stillTypes, 'ANIM'].some((type) => hasText(bytes, 8, type)),
  decode(bytes, options) {
    const form = formIn(bytes);
    if (form.type === 'ANIM') return decodeAnimation(form, options);
    const bitmap = new Bitmap(form, options);
    return bitmap.describe([bitmap.frameOf(bitmap.unpack())]);
  },
};

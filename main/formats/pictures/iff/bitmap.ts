import { opaque, packPalette, paintHeldRow, paintInto } from '../colours.ts';
import { aspectOfScreen, cutShort, damaged, PictureError, requireSensibleSize } from '../picture.ts';
import type { DecodedPicture, DecodeOptions, Frame } from '../picture.ts';
import { unpackByteRun, unpackVertical } from './body.ts';
import type { Form } from './chunks.ts';
import { cyclesOf } from './cycles.ts';
import { joinPlanes } from './planes.ts';
import { rowPaletteOf } from './row-palettes.ts';

const masking = { plane: 1, transparentColour: 2, lasso: 3 };
const viewMode = { holdAndModify: 0x800, halfBrite: 0x80 };
const fullColourFlag = 0x80;

/** How one ILBM, PBM or ACBM is laid out and coloured. An animation uses its first frame's for them all. */
export class Bitmap {
  readonly width: number;
  readonly height: number;
  readonly planes: number;
  /** Of one plane's row, and of all the planes of a row. */
  readonly rowBytes: number;
  readonly stride: number;
  palette: Uint8Array | undefined;
  private readonly form: Form;
  private readonly header: Buffer;
  private readonly options: DecodeOptions;
  private readonly isChunky: boolean;
  /** The bits of a hold-and-modify pixel that are its value. */
  private readonly heldBits: 4 | 6 | undefined;
  private readonly isHalfBrite: boolean;

  constructor(form: Form, options: DecodeOptions) {
    const header = form.get('BMHD', 20);
    if (!form.get('BODY') && !form.get('ABIT'))
      throw form.get('CMAP') ? new PictureError('it holds a palette but no picture') : cutShort();
    if (!header) throw damaged('it has no header');
    this.form = form;
    this.header = header;
    this.options = options;
    this.width = header.readUInt16BE(0);
    this.height = header.readUInt16BE(2);
    this.planes = header[8]!;
    this.isChunky = form.type === 'PBM ';
    requireSensibleSize(this.width, this.height);
    if ((this.planes < 1 || this.planes > 8) && (this.isChunky || (this.planes !== 24 && this.planes !== 32)))
      throw damaged(`it claims ${this.planes} planes`);

    this.rowBytes = this.isChunky ? this.width + (this.width & 1) : ((this.width + 15) >> 4) * 2;
    this.stride = this.rowBytes * (this.isChunky ? 1 : this.planes + Number(this.hasMaskPlane));
    // Programs that write sliced HAM do not all write the mode too.
    const mode =
      form.get('CAMG', 4)?.readUInt32BE(0) ?? (form.get('SHAM') && this.planes === 6 ? viewMode.holdAndModify : 0);
    this.heldBits =
      mode & viewMode.holdAndModify && this.planes >= 5 && this.planes <= 8 && !this.isChunky
        ? this.planes > 6
          ? 6
          : 4
        : undefined;
    this.isHalfBrite = !this.heldBits && (mode & viewMode.halfBrite) !== 0 && this.planes === 6;
    if (this.planes <= 8) this.usePalette(form.get('CMAP'));
  }

  /** What is the same for every frame. */
  describe(frames: Frame[]): DecodedPicture {
    const { width, height, form, header } = this;
    const palette = this.heldBits || rowPaletteOf(form, height) ? undefined : this.palette;
    const hasOwnUpperHalf = this.isHalfBrite && (form.get('CMAP')?.length ?? 0) >= 64 * 3;
    return {
      width,
      height,
      frames,
      palette,
      cycles: palette && cyclesOf(form, palette),
      aspect: aspectOfScreen(header.readUInt16BE(16), header.readUInt16BE(18)),
      offers: [
        ...(header[9] === 0 ? [] : (['ignoresMask'] as const)),
        ...(hasOwnUpperHalf ? (['usesStoredColours'] as const) : []),
      ],
    };
  }

  usePalette(stored: Buffer | undefined): void {
    const halves = this.isHalfBrite && !this.options.usesStoredColours;
    const registers = 2 ** (this.heldBits ?? (halves ? 5 : this.planes));
    const own = new Uint8Array(registers * 3).map((_, at) =>
      stored ? 0 : Math.round((Math.floor(at / 3) * 255) / (registers - 1)),
    );
    if (stored) own.set(stored.subarray(0, Math.min(stored.length - (stored.length % 3), own.length)));
    // Old Amiga files keep four bits a channel in the high half of each byte, which would make white grey.
    const isFourBit =
      stored && registers <= 32 && !(this.header[11]! & fullColourFlag) && own.every((value) => (value & 15) === 0);
    const all = halves ? Uint8Array.of(...own, ...own.map((value) => (value >> 1) & (isFourBit ? 0xf0 : 0xff))) : own;
    this.palette = isFourBit ? all.map((value) => value | (value >> 4)) : all;
  }

  /** Each row's planes in turn. */
  unpack(form = this.form): Uint8Array {
    const { rowBytes, stride, height } = this;
    const [body, compression] = [form.get('BODY'), form.get('BMHD', 20)?.[10] ?? this.header[10]!];
    if (body && compression === 1) return unpackByteRun(body, stride * height);
    if (body && compression === 2 && !this.isChunky) return unpackVertical(body, rowBytes, height, stride / rowBytes);
    if (body && compression !== 0)
      throw new PictureError(`it is packed by method ${compression}, which is not one of Deluxe Paint’s`);
    const stored = body ?? form.get('ABIT')!;
    if (stored.length < stride * height) throw cutShort();
    if (body) return new Uint8Array(body.subarray(0, stride * height));
    // An ACBM has the whole of one plane before the next.
    return new Uint8Array(stride * height).map(
      (_, at) =>
        stored[(Math.floor((at % stride) / rowBytes) * height + Math.floor(at / stride)) * rowBytes + (at % rowBytes)]!,
    );
  }

  frameOf(rows: Uint8Array): Frame {
    const { width, height, planes, rowBytes, stride, palette, heldBits } = this;
    const mask = this.options.ignoresMask ? 0 : this.header[9]!;
    const packed = new Uint32Array(width * height);
    const pixels = new Uint8Array(packed.buffer);
    const indices = palette && !heldBits ? new Uint8Array(width * height) : undefined;
    const words = new DataView(new ArrayBuffer(rowBytes * 8 + 16));
    const planar = new DataView(withSpareBytes(rows));
    const joined = new Uint8Array(words.buffer, 0, width);
    const colours = packPalette(palette ?? new Uint8Array());
    const changeColours = palette && rowPaletteOf(this.form, height);
    const transparent = this.header.readUInt16BE(12);
    const copyChannel = (y: number, plane: number, count: number, channel: number, scale: number): void => {
      joinPlanes(planar, y * stride + plane * rowBytes, rowBytes, count, words);
      for (let x = 0, to = y * width * 4 + channel; x < width; x++, to += 4) pixels[to] = joined[x]! * scale;
    };

    if (!palette) packed.fill(opaque);
    for (let y = 0; y < height; y++) {
      if (!palette) for (let channel = 0; channel < planes / 8; channel++) copyChannel(y, channel * 8, 8, channel, 1);
      else {
        if (!this.isChunky) joinPlanes(planar, y * stride, rowBytes, planes, words);
        const codes = this.isChunky ? rows.subarray(y * stride, y * stride + width) : joined;
        const line = packed.subarray(y * width, (y + 1) * width);
        changeColours?.(y, colours);
        if (mask === masking.transparentColour && transparent < 256) colours[transparent]! &= ~opaque;
        if (heldBits) paintHeldRow(line, codes, colours, heldBits);
        else paintInto(line, codes, colours);
        indices?.set(codes, y * width);
      }
      if (mask === masking.plane && this.hasMaskPlane) copyChannel(y, planes, 1, 3, 255);
    }
    if (mask === masking.lasso && indices) clearFromOutside(pixels, indices, width, transparent);
    return { pixels, indices };
  }

  private get hasMaskPlane(): boolean {
    return this.header[9] === masking.plane && !this.isChunky;
  }
}

function withSpareBytes(rows: Uint8Array): ArrayBufferLike {
  if (rows.buffer.byteLength >= rows.length + 2) return rows.buffer;
  const roomy = new Uint8Array(rows.length + 2);
  roomy.set(rows);
  return roomy.buffer;
}

/** A lasso makes its colour transparent only where that can be reached from the picture's edge. */
function clearFromOutside(pixels: Uint8Array, indices: Uint8Array, width: number, transparent: number): void {
  const pending = new Int32Array(indices.length);
  let count = 0;
  const reach = (at: number): void => {
    if (indices[at] !== transparent || pixels[at * 4 + 3] === 0) return;
    pixels[at * 4 + 3] = 0;
    pending[count++] = at;
  };
  for (let at = 0; at < indices.length; at++)
    if (at < width || at >= indices.length - width || at % width === 0 || at % width === width - 1) reach(at);
  // A step off one end of a row lands on the edge, which has been reached already.
  while (count > 0) {
    const at = pending[--count]!;
    for (const next of [at - 1, at + 1, at - width, at + width]) reach(next);
  }
}

import { PNG } from 'pngjs';

/** `colourAt(x, y)` gives red, green, blue and optionally alpha. */
export function makePng(width, height, colourAt) {
  const image = new PNG({ width, height });
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) image.data.set([...colourAt(x, y), 255].slice(0, 4), (y * width + x) * 4);
  }
  return PNG.sync.write(image);
}

export function iffChunk(name, data) {
  const head = Buffer.from(`${name}    `, 'latin1');
  head.writeUInt32BE(data.length, 4);
  return Buffer.concat([head, data, Buffer.alloc(data.length & 1)]);
}

function byteRun(row) {
  const packed = [];
  for (let at = 0; at < row.length;) {
    let end = at + 1;
    while (end < row.length && end - at < 128 && row[end] === row[at]) end++;
    if (end - at > 2) packed.push(257 - (end - at), row[at]);
    else {
      const isRun = (from) => row[from] === row[from + 1] && row[from] === row[from + 2];
      while (end < row.length && end - at < 128 && !isRun(end)) end++;
      packed.push(end - at - 1, ...row.subarray(at, end));
    }
    at = end;
  }
  return Buffer.from(packed);
}

/** A planar picture. `palette` is a list of [red, green, blue]. */
export function makeIlbm({
  width,
  height,
  planes,
  palette,
  indexAt,
  compress = true,
  transparent,
  chunks: extras = [],
}) {
  const header = Buffer.alloc(20);
  header.writeUInt16BE(width, 0);
  header.writeUInt16BE(height, 2);
  header.set([planes, transparent === undefined ? 0 : 2, compress ? 1 : 0, 0x80], 8);
  header.writeUInt16BE(transparent ?? 0, 12);
  const rows = [];
  for (let y = 0; y < height; y++) {
    const indices = Array.from({ length: width }, (_, x) => indexAt(x, y));
    for (let plane = 0; plane < planes; plane++) {
      const row = Buffer.alloc(Math.ceil(width / 16) * 2);
      indices.forEach((index, x) => (row[x >> 3] |= ((index >> plane) & 1) << (7 - (x & 7))));
      rows.push(compress ? byteRun(row) : row);
    }
  }
  const chunks = [
    iffChunk('BMHD', header),
    iffChunk('CMAP', Buffer.from(palette.flat())),
    ...extras,
    iffChunk('BODY', Buffer.concat(rows)),
  ];
  return iffChunk('FORM', Buffer.concat([Buffer.from('ILBM'), ...chunks]));
}

/** Ten frames a second. Each later frame stores one byte over the top left of the first plane. */
export function makeAnim(first, bytes) {
  const header = Buffer.alloc(40);
  header[0] = 5;
  header.writeUInt32BE(6, 14);
  const deltas = bytes.map((byte) => {
    const delta = Buffer.concat([
      Buffer.alloc(64),
      Buffer.from([1, 129, byte]),
      Buffer.alloc(Math.ceil(first.width / 16) * 2 - 1),
    ]);
    delta.writeUInt32BE(64);
    return iffChunk('FORM', Buffer.concat([Buffer.from('ILBM'), iffChunk('ANHD', header), iffChunk('DLTA', delta)]));
  });
  return iffChunk('FORM', Buffer.concat([Buffer.from('ANIM'), makeIlbm(first), ...deltas]));
}

/** The share of a PNG's pixels, within `area` (in fractions of its size), whose colour passes the test. */
export function shareOfPixels(png, test, { left = 0, top = 0, right = 1, bottom = 1 } = {}) {
  const { width, height, data } = PNG.sync.read(png);
  let [passed, all] = [0, 0];
  for (let y = Math.floor(top * height); y < bottom * height; y++) {
    for (let x = Math.floor(left * width); x < right * width; x++, all++) {
      const at = (y * width + x) * 4;
      if (test(data[at], data[at + 1], data[at + 2])) passed++;
    }
  }
  return passed / all;
}

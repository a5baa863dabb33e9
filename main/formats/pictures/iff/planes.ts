/** Four words of four bytes, as four words of their first bytes, their second bytes and so on, eight bytes apart. */
function spreadBytes(into: DataView, to: number, a: number, b: number, c: number, d: number): void {
  const evenAB = (a & 0x00ff00ff) | ((b & 0x00ff00ff) << 8);
  const oddAB = ((a >>> 8) & 0x00ff00ff) | (b & ~0x00ff00ff);
  const evenCD = (c & 0x00ff00ff) | ((d & 0x00ff00ff) << 8);
  const oddCD = ((c >>> 8) & 0x00ff00ff) | (d & ~0x00ff00ff);
  into.setInt32(to, (evenAB & 0xffff) | (evenCD << 16), true);
  into.setInt32(to + 8, (oddAB & 0xffff) | (oddCD << 16), true);
  into.setInt32(to + 16, (evenAB >>> 16) | (evenCD & ~0xffff), true);
  into.setInt32(to + 24, (oddAB >>> 16) | (oddCD & ~0xffff), true);
}

/**
 * Gathers a bit from each of up to eight planes into a byte for each pixel of a row, 32 pixels at a time. Each byte-wide
 * column is a table of 8 × 8 bits, which is transposed by exchanging blocks of four, two and one. It is written out in full
 * because it is most of the time that a picture takes. `rows` needs two spare bytes at its end, and `into` sixteen.
 */
export function joinPlanes(rows: DataView, start: number, rowBytes: number, planes: number, into: DataView): void {
  for (let column = 0; column < rowBytes; column += 4) {
    const at = start + column;
    let p0 = rows.getInt32(at, true);
    let p1 = planes > 1 ? rows.getInt32(at + rowBytes, true) : 0;
    let p2 = planes > 2 ? rows.getInt32(at + rowBytes * 2, true) : 0;
    let p3 = planes > 3 ? rows.getInt32(at + rowBytes * 3, true) : 0;
    let p4 = planes > 4 ? rows.getInt32(at + rowBytes * 4, true) : 0;
    let p5 = planes > 5 ? rows.getInt32(at + rowBytes * 5, true) : 0;
    let p6 = planes > 6 ? rows.getInt32(at + rowBytes * 6, true) : 0;
    let p7 = planes > 7 ? rows.getInt32(at + rowBytes * 7, true) : 0;

    let bits = ((p0 >>> 4) ^ p4) & 0x0f0f0f0f;
    p0 ^= bits << 4;
    p4 ^= bits;
    bits = ((p1 >>> 4) ^ p5) & 0x0f0f0f0f;
    p1 ^= bits << 4;
    p5 ^= bits;
    bits = ((p2 >>> 4) ^ p6) & 0x0f0f0f0f;
    p2 ^= bits << 4;
    p6 ^= bits;
    bits = ((p3 >>> 4) ^ p7) & 0x0f0f0f0f;
    p3 ^= bits << 4;
    p7 ^= bits;

    bits = ((p0 >>> 2) ^ p2) & 0x33333333;
    p0 ^= bits << 2;
    p2 ^= bits;
    bits = ((p1 >>> 2) ^ p3) & 0x33333333;
    p1 ^= bits << 2;
    p3 ^= bits;
    bits = ((p4 >>> 2) ^ p6) & 0x33333333;
    p4 ^= bits << 2;
    p6 ^= bits;
    bits = ((p5 >>> 2) ^ p7) & 0x33333333;
    p5 ^= bits << 2;
    p7 ^= bits;

    bits = ((p0 >>> 1) ^ p1) & 0x55555555;
    p0 ^= bits << 1;
    p1 ^= bits;
    bits = ((p2 >>> 1) ^ p3) & 0x55555555;
    p2 ^= bits << 1;
    p3 ^= bits;
    bits = ((p4 >>> 1) ^ p5) & 0x55555555;
    p4 ^= bits << 1;
    p5 ^= bits;
    bits = ((p6 >>> 1) ^ p7) & 0x55555555;
    p6 ^= bits << 1;
    p7 ^= bits;

    // The leftmost pixel was the top bit.
    spreadBytes(into, column * 8, p7, p6, p5, p4);
    spreadBytes(into, column * 8 + 4, p3, p2, p1, p0);
  }
}

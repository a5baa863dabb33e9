import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodePicture } from '../../main/formats/pictures/decode.ts';
import { makeIlbm } from '../support/pictures.js';
import { atLeast, inTurns, median, millisecondsOf } from './measure.js';

export async function pictureRows(folder) {
  const path = join(folder, 'large.iff');
  const palette = Array.from({ length: 256 }, (_, index) => [index, (index * 7) & 255, 255 - index]);
  // Smooth bands with dither, so that runs and literal bytes both occur.
  const indexAt = (x, y) => (Math.floor(Math.hypot(x - 700, y - 900) / 9 + Math.sin(x / 40) * 6) + ((x ^ y) & 1)) & 255;
  writeFileSync(path, makeIlbm({ width: 2048, height: 2048, planes: 8, palette, indexAt }));

  const run = ([program, ...values]) => spawnSync(program, values, { stdio: 'ignore' }).status;
  const peers = [
    ['ilbmtoppm', path],
    ['ffmpeg', '-i', path, '-pix_fmt', 'rgba', '-f', 'null', '-'],
  ].filter((peer) => run(peer) === 0);
  if (peers.length === 0) {
    console.error('Skipping the ILBM row: install netpbm or ffmpeg to compare with.');
    return [];
  }
  const sides = [() => decodePicture(readFileSync(path), path), ...peers.map((peer) => () => run(peer))];
  const [ours, ...others] = (
    await inTurns(
      15,
      // Each side runs twice and the second counts: starting a peer leaves this process's memory to be faulted in again.
      sides.map((side) => () => millisecondsOf(side).then(() => millisecondsOf(side))),
    )
  ).map(median);
  const best = Math.min(...others);
  const peer = peers[others.indexOf(best)][0];
  return [
    atLeast(2, 'Decoding a 2048 × 2048 ILBM', best / ours, `${ours.toFixed(0)} ms`, `${peer} ${best.toFixed(0)} ms`),
  ];
}

import { resolve } from 'node:path';
import { Command } from 'commander';
import writeFileAtomic from 'write-file-atomic';
import { cannot, onFile, requireWritable } from '../files/file-errors.ts';
import { readInput } from '../files/read-input.ts';
import { decodePicture } from '../formats/pictures/decode.ts';
import { encodePng } from '../formats/pictures/png.ts';
import { jsonOption, printJson, tell, wholeNumber } from './output.ts';
import type { JsonFlag } from './output.ts';

export const pictureCommand = new Command('picture')
  .description('decode a picture at its stored size')
  .argument('<input>', 'a PNG or ILBM file')
  .requiredOption('--out <file>', 'the PNG to write')
  .option('--frame <number>', 'counted from 0', wholeNumber(0, 999_999), 0)
  .addOption(jsonOption())
  .action((input: string, { out, frame, json }: JsonFlag & { out: string; frame: number }) => {
    const { width, height, frames } = decodePicture(readInput(input), input);
    const pixels = frames[frame];
    if (!pixels) throw cannot('decode', input, `it has no frame ${frame}; its last is ${frames.length - 1}`);
    if (resolve(out) === resolve(input)) throw cannot('write', out, 'it is the input');
    requireWritable('write', resolve(out));
    onFile('write', out, () => writeFileAtomic.sync(out, encodePng(width, height, pixels), { fsync: false }));
    tell(`Wrote ${out}, ${width} × ${height}`);
    if (json) printJson({ width, height, frames: frames.length });
  });

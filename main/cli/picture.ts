import { Command } from 'commander';
import { cannot } from '../files/file-errors.ts';
import { readInput } from '../files/read-input.ts';
import { requireOtherFile, writeOutput } from '../files/write-output.ts';
import { decodePicture } from '../formats/pictures/decode.ts';
import { encodePng } from '../formats/pictures/png.ts';
import { jsonOption, printJson, tell, wholeNumber } from './output.ts';
import type { JsonFlag } from './output.ts';

export const pictureCommand = new Command('picture')
  .description('decode a picture at its stored size')
  .argument('<input>', 'a picture or an animation, of any kind that can be imported')
  .requiredOption('--out <file>', 'the PNG to write')
  .option('--frame <number>', 'counted from 0', wholeNumber(0, 999_999), 0)
  .addOption(jsonOption())
  .action(async (input: string, { out, frame, json }: JsonFlag & { out: string; frame: number }) => {
    const { width, height, frames } = await decodePicture(readInput(input), input);
    const pixels = frames[frame]?.pixels;
    if (!pixels) throw cannot('decode', input, `it has no frame ${frame}; its last is ${frames.length - 1}`);
    requireOtherFile(out, input);
    writeOutput(out, encodePng(width, height, pixels));
    tell(`Wrote ${out}, ${width} × ${height}`);
    if (json) printJson({ width, height, frames: frames.length });
  });

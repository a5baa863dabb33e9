/* Paints the Classic template's pictures and the editor's icon into assets/. Run with `npm run art`. */
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Resvg } from '@resvg/resvg-js';
import { briefForm, newRecord, sortKeyBetween } from '#shared/content/records.ts';
import type { Summary } from '#shared/content/records.ts';
import { normalName } from '#shared/formula/suggest.ts';
import { locations } from '../../main/files/locations.ts';
import { addMedia } from '../../main/project/media.ts';
import { figures, figureSize, glyphCredit, icon } from './figures.ts';
import { tiles, tileSize } from './tiles.ts';

const paint = (svg: string, width: number): Buffer =>
  new Resvg(svg, { font: { loadSystemFonts: false }, fitTo: { mode: 'width', value: width } }).render().asPng();

const template = join(locations.templates, 'classic');
for (const folder of ['picture', 'media']) {
  rmSync(join(template, folder), { recursive: true, force: true });
  mkdirSync(join(template, folder));
}

let last: Summary | undefined;
for (const [sources, size, credit] of [
  [figures, figureSize, glyphCredit],
  [tiles, tileSize, ''],
] as const) {
  for (const [name, svg] of Object.entries(sources)) {
    const bytes = paint(svg, size);
    const image = addMedia(new Map(), bytes);
    const [id, sort] = [normalName(name), sortKeyBetween(last)];
    const record = newRecord('picture', {
      id,
      sort,
      name,
      credit,
      smooth: true,
      width: size,
      height: size,
      image,
      original: image,
    });
    writeFileSync(join(template, 'media', `${image}.png`), bytes);
    writeFileSync(
      join(template, 'picture', `${id}.json`),
      `${JSON.stringify(briefForm('picture', record), null, 2)}\n`,
    );
    last = record;
  }
}
writeFileSync(locations.icon, paint(icon, 512));

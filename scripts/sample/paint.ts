/* Paints the sample game's own pictures and imports them into its template: node scripts/run.js scripts/sample/paint.ts */
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { untreated } from '#shared/content/kinds/picture.ts';
import { briefForm } from '#shared/content/records.ts';
import type { AnyRecord } from '#shared/content/records.ts';
import { locations } from '../../main/files/locations.ts';
import { extensionOf, importMedia } from '../../main/formats/media.ts';
import { decodePicture } from '../../main/formats/pictures/decode.ts';
import { derive } from '../../main/formats/pictures/import-picture.ts';
import type { Media } from '../../main/project/media.ts';
import { mediaFolder } from '../../main/project/text-reader.ts';
import { asWebp } from '../art/encode.ts';
import { ninthWave } from './ninth-wave.ts';
import { pictures } from './pictures.ts';

const folder = join(locations.templates, 'sample');

function keep(record: AnyRecord, media: Media): void {
  const id = `ebb_${record.name.toLowerCase().replaceAll(' ', '_')}`;
  const text = JSON.stringify({ ...briefForm('picture', { ...record, id }), sort: undefined }, null, 2);
  writeFileSync(join(folder, 'picture', `${id}.json`), `${text}\n`);
  for (const [hash, file] of media) writeFileSync(join(folder, mediaFolder, `${hash}.${extensionOf(file)}`), file);
}

for (const name of ['picture', mediaFolder]) {
  rmSync(join(folder, name), { recursive: true, force: true });
  mkdirSync(join(folder, name), { recursive: true });
}
const wave = ninthWave();
const { record, media } = await importMedia('Ninth wave.iff', wave);
const cycling = derive(await decodePicture(wave, record.name), { ...untreated, cycles: true }, media);
keep({ ...record, ...cycling }, media);
for (const [name, source] of Object.entries(pictures)) {
  const painted = await importMedia(`${name}.webp`, Buffer.from(await asWebp(source.paint())));
  keep({ ...painted.record, credit: source.credit, smooth: true }, painted.media);
}

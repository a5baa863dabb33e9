import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generateNKeysBetween } from 'fractional-indexing';
import { briefForm, newRecord } from '#shared/content/records.ts';
import type { Kind } from '#shared/content/records.ts';
import { iconFrom } from '../../main/build/icons.ts';
import { locations } from '../../main/files/locations.ts';
import { readJson } from '../../main/files/read-input.ts';
import { decodePicture } from '../../main/formats/pictures/decode.ts';
import { encodePng } from '../../main/formats/pictures/png.ts';
import { projectFormat } from '../../main/project/database.ts';
import { addMedia } from '../../main/project/media.ts';
import { filesIn, markerFile } from '../../main/project/text-reader.ts';
import { decorations, pictures, sounds, wallSets } from './catalogue.ts';
import { asOgg, asWebp } from './encode.ts';
import { icon } from './figures.ts';

/* Makes the stock library in assets/stock from the sources in assets/art. `npm run art -- PATTERN` makes only the ids that match. */

const wanted = new RegExp(process.argv[2] ?? '');
const folderOf = (kind: string): string => join(locations.stock, kind);

function keep(bytes: Uint8Array, extension: string): string {
  const hash = addMedia(new Map(), bytes);
  writeFileSync(join(folderOf('media'), `${hash}.${extension}`), bytes);
  return hash;
}

async function bake<K extends Kind, Entry extends { id: string }>(
  kind: K,
  entries: Entry[],
  make: (entry: Entry) => Promise<object> | object,
): Promise<void> {
  mkdirSync(folderOf(kind), { recursive: true });
  const sorts = generateNKeysBetween(null, null, entries.length);
  for (const [index, entry] of entries.entries()) {
    const path = join(folderOf(kind), `${entry.id}.json`);
    if (!wanted.test(entry.id) && !existsSync(path)) continue;
    const values = wanted.test(entry.id) ? await make(entry) : (readJson(path) as object);
    writeFileSync(
      path,
      `${JSON.stringify(briefForm(kind, newRecord<Kind>(kind, { ...values, id: entry.id, sort: sorts[index] })), null, 2)}\n`,
    );
  }
  for (const name of filesIn(folderOf(kind)))
    if (!entries.some(({ id }) => name === `${id}.json`)) rmSync(join(folderOf(kind), name));
}

mkdirSync(folderOf('media'), { recursive: true });
writeFileSync(join(locations.stock, markerFile), `${JSON.stringify({ format: projectFormat }, null, 2)}\n`);

await bake('picture', pictures, async (entry) => {
  const canvas = entry.paint();
  const image = keep(await asWebp(canvas), 'webp');
  return {
    name: entry.name,
    credit: entry.credit,
    smooth: true,
    width: canvas.width,
    height: canvas.height,
    image,
    original: image,
  };
});
await bake('sound', sounds, async (entry) => {
  const { name, credit, loops, loudness } = entry;
  return { name, credit, loops, file: keep(await asOgg(await entry.play(), loudness, loops), 'ogg') };
});
await bake('wallset', wallSets, (entry) => entry);
await bake('decoration', decorations, (entry) => entry);

const records = ['picture', 'sound']
  .flatMap((kind) => filesIn(folderOf(kind)).map((name) => readFileSync(join(folderOf(kind), name), 'utf8')))
  .join();
for (const name of filesIn(folderOf('media')))
  if (!records.includes(name.split('.')[0]!)) rmSync(join(folderOf('media'), name));

if (wanted.test('icon')) {
  const emblem = icon({ glyph: 'dungeon-gate', material: 'gold', pierced: false, closing: 14 }, 512);
  writeFileSync(locations.icon, encodePng(512, 512, new Uint8Array(emblem.bytes().buffer)));
  writeFileSync(
    locations.windowIcon,
    iconFrom(await decodePicture(readFileSync(locations.icon), 'icon'), 512, 512)(128),
  );
}

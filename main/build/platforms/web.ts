import { hash } from 'node:crypto';
import { htmlEscape } from 'escape-goat';
import type { MediaPacks } from '#shared/api.ts';
import type { Media } from '../../project/media.ts';
import { mediaParts, pageParts } from '../cargo.ts';
import type { Cargo } from '../cargo.ts';
import { bytesOf, textPart } from '../parts.ts';
import type { Part } from '../parts.ts';
import type { Layout } from './desktop.ts';

/** itch.io takes 1,000 files, and the player's own are a few dozen. */
const mostMediaFiles = 900;

const policy =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'none'";

/** Past the limit, the smallest files go several to a pack, each of which is still fetched only when it is needed. */
function packed(media: Media): { parts: Part[]; packs: MediaPacks } {
  const bySize = [...media].sort(([first, a], [second, b]) => a.length - b.length || (first < second ? -1 : 1));
  const alone = media.size > mostMediaFiles ? mostMediaFiles / 2 : media.size;
  const small = bySize.slice(0, media.size - alone);
  const each = Math.ceil(small.length / (mostMediaFiles / 2));
  const packs: MediaPacks = {};
  const parts = mediaParts(bySize.slice(small.length));
  for (let first = 0; first < small.length; first += each) {
    const members = small.slice(first, first + each);
    const content = Buffer.concat(members.map(([, bytes]) => bytes));
    const name = hash('sha256', content);
    let start = 0;
    for (const [key, { length }] of members) {
      packs[key] = [name, start, length];
      start += length;
    }
    parts.push({ path: `media/${name}`, content });
  }
  return { parts, packs };
}

export async function webLayout(cargo: Cargo): Promise<Layout> {
  const { parts, packs } = packed(cargo.media);
  const page = pageParts(cargo);
  const index = page.find(({ path }) => path === 'index.html')!;
  const head = `<head>\n<meta http-equiv="Content-Security-Policy" content="${policy}" />`;
  const more = `<title>${htmlEscape(cargo.game.name)}</title>\n<link rel="icon" href="icon.png" />\n</head>`;
  const html = Buffer.from(await bytesOf(index))
    .toString()
    .replace('<head>', head)
    .replace('</head>', () => more);
  const others = [
    textPart('index.html', html),
    textPart('packs.json', JSON.stringify(packs)),
    textPart('CREDITS.txt', cargo.credits),
  ];
  return { parts: [...page.filter((part) => part !== index), ...others, ...parts], start: 'index.html' };
}

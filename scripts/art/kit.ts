/* Parts that are drawn from our own paths: bodies, hair, hats, weapons and furniture. */
import { colourOf, readSource } from './materials.ts';
import { mirrored, type Painting } from './painting.ts';

/**
 * Each layer is a material, any flags, and a path. The materials 1, 2 and 3 are those that the part is given.
 * The flags are `mirror`, `stroke=WIDTH`, `depth=FACTOR` and `glow`, with which the material is a colour.
 */
const kit = readSource<Record<string, string[]>>('kit.json');

function hasPart(name: string): boolean {
  return Object.hasOwn(kit, name);
}

/** `part` is a name and its materials, such as "robe flesh crimson gold". */
export function paintPart(painting: Painting, part: string | undefined, suffix = ''): void {
  if (!part) return;
  const [name = '', ...given] = part.split(' ');
  if (!hasPart(name) && !hasPart(`${name} behind`)) throw new Error(`There is no part named “${name}”.`);
  for (const layer of kit[name + suffix] ?? []) {
    const start = layer.search(/ M/);
    const [paint = '', ...flags] = layer.slice(0, start).split(' ');
    const path = layer.slice(start + 1);
    const amount = (flag: string): number | undefined =>
      Number(flags.find((each) => each.startsWith(`${flag}=`))?.split('=')[1]) || undefined;
    const isMirrored = flags.includes('mirror');
    const svg = `<path d="${path}"/>`;
    if (flags.includes('glow')) painting.glow(painting.mask(isMirrored ? mirrored(svg) : svg, 40), colourOf(paint), 12);
    else
      painting.shape(path, given[Number(paint) - 1] ?? paint, {
        mirrored: isMirrored,
        stroke: amount('stroke'),
        depth: amount('depth'),
      });
  }
}

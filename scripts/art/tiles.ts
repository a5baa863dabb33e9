/* Walls, floors and doors as SVG: flat shapes, lit as a relief and roughened with noise. */
import { randomStateFrom, SeededDice } from '#shared/formula/dice.ts';

export const tileSize = 256;

const relief = `
  <filter id="relief" filterUnits="userSpaceOnUse" x="-64" y="-64" width="384" height="384" color-interpolation-filters="sRGB">
    <feTurbulence type="fractalNoise" baseFrequency="0.03125" numOctaves="5" seed="4" stitchTiles="stitch" x="0" y="0" width="256" height="256"/>
    <feTile result="noise"/>
    <feDisplacementMap in="SourceGraphic" in2="noise" scale="7" xChannelSelector="R" yChannelSelector="G" result="shapes"/>
    <feGaussianBlur stdDeviation="2"/>
    <feComposite in2="noise" operator="arithmetic" k2="0.45" k3="0.55"/>
    <feDiffuseLighting surfaceScale="13" diffuseConstant="1.25"><feDistantLight azimuth="245" elevation="48"/></feDiffuseLighting>
    <feComposite in2="shapes" operator="arithmetic" k1="1"/>
  </filter>`;

function svg(mortar: string, shapes: string): string {
  const content = `<defs>${relief}</defs><rect width="256" height="256" fill="${mortar}"/><g filter="url(#relief)">${shapes}</g>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${tileSize}" height="${tileSize}">${content}</svg>`;
}

/** Staggered blocks, repeated on every side so that the tile's edges meet. */
function blocks(rows: number, columns: number, seed: number, hue: number, lightness: number): string {
  const dice = new SeededDice(randomStateFrom(seed));
  const [width, height] = [tileSize / columns, tileSize / rows];
  let shapes = '';
  for (let row = 0; row < rows; row++) {
    const shift = (row % 2) * (width / 2) + dice.roll(1, 18);
    for (let column = 0; column < columns; column++) {
      const fill = `hsl(${hue + dice.roll(1, 24)}, ${4 + dice.roll(1, 9)}%, ${lightness + dice.roll(1, 14)}%)`;
      shapes += `<rect x="${shift + column * width + 1.5}" y="${row * height + 1.5}" width="${width - 3}" height="${height - 3}" rx="5" fill="${fill}"/>`;
    }
  }
  const copies = [-1, 0, 1].flatMap((x) =>
    [-1, 0, 1].map((y) => `<g transform="translate(${x * tileSize} ${y * tileSize})">${shapes}</g>`),
  );
  return copies.join('');
}

function doorway(): string {
  const planks = [0, 1, 2, 3, 4].map(
    (plank) =>
      `<rect x="${69 + plank * 24}" y="40" width="21.5" height="230" fill="hsl(27, 48%, ${27 + (plank % 3) * 3}%)"/>`,
  );
  const strap = (y: number): string =>
    `<rect x="68" y="${y}" width="120" height="13" fill="#34363f"/>` +
    [80, 104, 128, 152, 176].map((x) => `<circle cx="${x}" cy="${y + 6.5}" r="2.6" fill="#8b8f9c"/>`).join('');
  const arch = 'M68 270V112a60 62 0 0 1 120 0V270';
  return `
    <clipPath id="opening"><path d="${arch}Z"/></clipPath>
    <path d="${arch}" fill="#0d0907" stroke="#15120f" stroke-width="50"/>
    <path d="${arch}" fill="none" stroke="#928a7a" stroke-width="43" stroke-dasharray="35.4 3"/>
    <g clip-path="url(#opening)"><rect width="256" height="270" fill="#0d0907"/>${planks.join('')}${strap(104)}${strap(204)}</g>
    <path d="${arch}" fill="none" stroke="#0d0907" stroke-width="4"/>
    <circle cx="166" cy="163" r="9" fill="none" stroke="#c9a24a" stroke-width="4"/>`;
}

const masonry = blocks(6, 3, 1, 24, 40);

export const tiles: Record<string, string> = {
  'Stone wall': svg('#17140f', masonry),
  'Stone door': svg('#17140f', masonry + doorway()),
  Flagstones: svg('#12100d', blocks(2, 2, 2, 26, 33)),
  'Stone ceiling': svg('#0e0d0e', blocks(4, 2, 3, 200, 30)),
};

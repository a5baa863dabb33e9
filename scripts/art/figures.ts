/* Monsters, heroes and the icon: game-icons glyphs, outlined and lit as a relief. */
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const figureSize = 320;

export const glyphCredit =
  'Portraits adapted (recoloured and shaded) from icons made by Lorc, Delapouite and the other contributors to ' +
  'https://game-icons.net, under CC BY 3.0 (https://creativecommons.org/licenses/by/3.0/).';

const glyphs = JSON.parse(
  readFileSync(fileURLToPath(import.meta.resolve('@iconify-json/game-icons/icons.json')), 'utf8'),
) as {
  icons: Record<string, { body: string } | undefined>;
};

function figure(glyph: string, light: string, dark: string, backdrop?: string): string {
  const body = glyphs.icons[glyph]?.body.replaceAll('fill="currentColor"', '');
  if (!body) throw new Error(`There is no glyph named ${glyph}`);
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${figureSize}" height="${figureSize}" viewBox="-32 -32 576 576">
    <linearGradient id="skin" gradientUnits="userSpaceOnUse" x1="120" y1="0" x2="380" y2="560"><stop stop-color="${light}"/><stop offset="1" stop-color="${dark}"/></linearGradient>
    <radialGradient id="glow"><stop stop-color="${backdrop ?? 'none'}"/><stop offset="1" stop-color="#0b090c"/></radialGradient>
    <filter id="relief" color-interpolation-filters="sRGB">
      <feGaussianBlur in="SourceAlpha" stdDeviation="9"/>
      <feDiffuseLighting surfaceScale="9" diffuseConstant="1.3"><feDistantLight azimuth="230" elevation="46"/></feDiffuseLighting>
      <feComposite in2="SourceGraphic" operator="arithmetic" k1="1"/>
    </filter>
    ${backdrop ? '<rect x="-32" y="-32" width="576" height="576" fill="url(#glow)"/>' : ''}
    <g fill="#0c090b" stroke="#0c090b" stroke-width="34" stroke-linejoin="round">${body}</g>
    <g fill="url(#skin)" filter="url(#relief)">${body}</g>
  </svg>`;
}

export const figures: Record<string, string> = {
  'Giant rat': figure('rat', '#b9aca0', '#584a44'),
  Goblin: figure('goblin-head', '#b5d060', '#3c6a2a'),
  Wolf: figure('wolf-head', '#c8ccd4', '#4c5262'),
  Orc: figure('orc-head', '#b8b264', '#55592a'),
  Spider: figure('masked-spider', '#b08cc4', '#46284e'),
  'Crowned skull': figure('crowned-skull', '#f6e6b0', '#8c7448'),
  Brannoc: figure('brutal-helm', '#e4e8f0', '#66708a', '#8a2c20'),
  Isolde: figure('visored-helm', '#ffe9a8', '#a87424', '#285088'),
  Durn: figure('dwarf-face', '#f2c08c', '#a0502a', '#5a4428'),
  Sable: figure('cloak-dagger', '#a8c890', '#3c6040', '#24402c'),
  Wren: figure('woman-elf-face', '#f8d8b0', '#b07050', '#1e6660'),
  Orrin: figure('wizard-face', '#e8dcf8', '#7c64b0', '#44287c'),
};

export const icon = figure('dungeon-gate', '#ffe08c', '#b87420');

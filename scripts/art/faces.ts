import { paintSpots } from './glyphs.ts';
import { paintPart } from './kit.ts';
import { material, type Colour } from './materials.ts';
import { scatter } from './noise.ts';
import { mirrored, type Painting } from './painting.ts';

/** Every number is a departure from the usual face, at about 1 for a marked one. */
export interface FaceSource {
  skin: string;
  /** Parts of the kit. */
  hair?: string;
  beard?: string;
  hat?: string;
  ears?: string;
  iris?: string;
  /** Eyes that shine in this colour. */
  glow?: string;
  soft?: boolean;
  lips?: string;
  marks?: string;
  jaw?: number;
  chin?: number;
  nose?: number;
  eyeGap?: number;
  eyeSize?: number;
  gaze?: number;
  frown?: number;
  smile?: number;
  age?: number;
}

const hex = (colour: Colour): string => `#${Buffer.from(colour.map((value) => value * 255)).toString('hex')}`;
const line = (path: string, colour: string, width: number, opacity = 1): string =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" opacity="${opacity}"/>`;

function sculptor({ soft, chin = 0, nose = 0, eyeGap = 0, age = 0 }: FaceSource): (x: number, y: number) => number {
  const eye = 42 - eyeGap;
  const bumps = [
    [50, 45.5, 2.1 + 0.4 * nose, 6.5, 2.1 + 0.5 * nose],
    [50, 50.3 + 0.8 * nose, 2.7 + 0.7 * nose, 2.1 + 0.4 * nose, 1.8 + 0.5 * nose],
    [eye, 40.5, 5, 3, -2.1],
    [eye, 36, 6, 2, soft ? 0.5 : 1.1],
    [39, 48, 5, 4, 1.2],
    [38, 56, 4, 5, -0.9 * age],
    [50, 64 + 2 * chin, 5, 3, 1.2],
    [50, 57.5, 5, 2.5, 0.9],
  ] as const;
  return (x, y) =>
    bumps.reduce(
      (sum, [bx, by, rx, ry, rise]) =>
        sum + rise * (soft ? 0.7 : 1) * Math.exp(-(((Math.min(x, 100 - x) - bx) / rx) ** 2) - ((y - by) / ry) ** 2),
      0,
    );
}

const marks: Record<string, (shade: string) => string> = {
  scar: (shade) =>
    line('M60 32L57 38M56.5 44L55 50', shade, 0.9) + line('M60.5 32L57.5 38M57 44L55.5 50', '#f4c8b0', 0.4, 0.7),
  patch: () => line('M32 33L68 45', '#16100e', 1.1) + '<ellipse cx="58" cy="41.3" rx="5.2" ry="4" fill="#1c1512"/>',
  freckles: (shade) =>
    Array.from(
      { length: 22 },
      (_, n) =>
        `<circle cx="${37 + 26 * scatter(n, 1, 0)}" cy="${45 + 5 * scatter(n, 2, 0)}" r="0.32" fill="${shade}" opacity="0.7"/>`,
    ).join(''),
  paint: () => mirrored(line('M35 46L44 47M36 49.5L43 50', '#2858b0', 1.4, 0.85)),
  tusks: () =>
    mirrored(
      '<path d="M43.6 58.6Q42.6 54.5 44 52.4Q45 55.5 46.4 58.2Z" fill="#efe2ba" stroke="#2a1c12" stroke-width="0.35"/>',
    ),
  glasses: () =>
    mirrored('<circle cx="42" cy="41" r="5.4" fill="#bde3" stroke="#d8ac48" stroke-width="0.8"/>') +
    line('M47.4 40Q50 38.6 52.6 40', '#d8ac48', 0.8),
};

function features(face: FaceSource): string {
  const { soft, nose = 0, eyeGap = 0, eyeSize = 0, gaze = 0, frown = 0, smile = 0, age = 0, iris = '4a3018' } = face;
  const skin = material(face.skin);
  const [deep, shade] = [hex(skin.colourAt(0.08)), hex(skin.colourAt(0.26))];
  const brow = hex(material((face.hair ?? face.beard)?.split(' ')[1] ?? face.skin).colourAt(0.3));
  const x = 42 - eyeGap;
  const lid = `M${x - 4.4} ${41 - 0.4 * frown}Q${x - 0.4} ${37.5 - 1.2 * eyeSize} ${x + 4} 41.4`;
  const eye = `${lid}Q${x - 0.4} ${43.5 + 0.5 * eyeSize - 0.6 * Math.max(0, smile)} ${x - 4.4} ${41 - 0.4 * frown}Z`;
  const pupils = [x, 100 - x].map(
    (centre) =>
      `<g transform="translate(${centre + gaze} 40.6)"><circle r="1.9" fill="#${iris}" stroke="#140c0a" stroke-width="0.3"/><circle r="0.85" fill="#0a0608"/><circle cx="-0.7" cy="-0.6" r="0.42" fill="#fff"/></g>`,
  );
  const [corner, width] = [57.6 - 1.3 * smile, 5.2 + 0.6 * smile];
  const mouth = `M${50 - width} ${corner}Q50 ${57.6 + 1.4 * smile} ${50 + width} ${corner}`;
  return [
    mirrored(`<path d="${eye}" fill="#e2d6c8"/>`),
    `<clipPath id="eyes"><path d="${eye}"/><path transform="translate(100 0) scale(-1 1)" d="${eye}"/></clipPath>`,
    `<g clip-path="url(#eyes)">${pupils.join('')}${mirrored(line(lid, '#000', 2.2, 0.3))}</g>`,
    mirrored(
      line(lid + (soft ? `M${x - 4.2} ${40.8 - 0.4 * frown}l-1.1 -0.9` : ''), deep, soft ? 1 : 0.8) +
        `<path d="M${x - 5.6} ${36.8 - frown}Q${x - 1.5} ${34 - 0.6 * frown - eyeSize * 0.6} ${x + 4.8} ${35.4 + 1.5 * frown}l0 ${soft ? 0.9 : 1.8}Q${x - 1.5} ${35.4 - 0.6 * frown - eyeSize * 0.6} ${x - 5.6} ${36.8 - frown}Z" fill="${brow}" stroke="${brow}" stroke-width="${soft ? 0.2 : 0.7}"/>` +
        `<ellipse cx="${47.9 - 0.5 * nose}" cy="${52 + nose}" rx="${0.95 + 0.2 * nose}" ry="0.5" fill="${deep}" opacity="0.75"/>` +
        line(
          `M${45.4 - nose} 51Q42 54 ${42.6 - smile * 0.5} 59M${x - 3} 44.2Q${x} 45.4 ${x + 3} 44.2M51 29.5Q45 28.6 40 30`,
          shade,
          0.5,
          Math.min(1, 0.75 * age + 0.15 * Math.abs(smile)),
        ),
    ),
    `<path d="M${50 - width} ${corner}Q48 ${soft ? 55 : 56} 50 56.4Q52 ${soft ? 55 : 56} ${50 + width} ${corner}Q50 ${(soft ? 62.4 : 61.2) + 1.4 * smile} ${50 - width} ${corner}Z" fill="${face.lips ? `#${face.lips}` : shade}" opacity="${face.lips ? 0.85 : 0.4}"/>`,
    line(mouth, deep, 0.65),
    ...(face.marks?.split(' ') ?? []).map((name) => marks[name]!(shade)),
  ].join('');
}

/** What lies behind the shoulders. */
export function paintBackOfHead(painting: Painting, { hair, hat }: FaceSource): void {
  paintPart(painting, hat, ' behind');
  paintPart(painting, hair, ' behind');
}

export function paintFace(painting: Painting, face: FaceSource): void {
  const { skin, soft, jaw = 0, chin = 0, eyeGap = 0 } = face;
  const [cheek, angle, tip] = [31.8 - 0.9 * jaw, (soft ? 37.5 : 35) - 2.4 * jaw, (soft ? 67.3 : 69) + 2 * chin];
  paintPart(painting, `${face.ears ?? 'ears'} ${skin}`);
  const outline = `M51 14Q31 14 31.5 36Q${cheek} 50 ${angle} 58.5Q${43 - 2 * jaw} ${tip - 0.4} 51 ${tip}Z`;
  painting.shape(outline, skin, { mirrored: true, depth: 0.72, sculpt: sculptor(face) });
  paintPart(painting, face.beard);
  painting.flat(features(face));
  paintPart(painting, face.beard, ' in front');
  if (face.glow) paintSpots(painting, `±${42 - eyeGap},40.6,1.7`, face.glow);
  paintPart(painting, face.hair);
  paintPart(painting, face.hat);
}

import { Container, Graphics, Sprite } from 'pixi.js';
import type { Texture } from 'pixi.js';

export interface Figure {
  picture: string | null;
  /** In feet; 10 is the nearest. */
  distance: number;
}

/** Stands in for a monster with no picture: a hooded shape with two eyes, 100 units high. */
function shadow(): Graphics {
  return new Graphics()
    .moveTo(-34, 0)
    .bezierCurveTo(-34, -44, -22, -50, -18, -62)
    .bezierCurveTo(-22, -104, 22, -104, 18, -62)
    .bezierCurveTo(22, -50, 34, -44, 34, 0)
    .fill({ color: 0x0a0810, alpha: 0.92 })
    .ellipse(-7, -72, 3.5, 1.8)
    .ellipse(7, -72, 3.5, 1.8)
    .fill(0xffb020);
}

/** Lays pictures out side by side, smaller and dimmer the further off they stand. */
export function placeFigures(
  layer: Container,
  figures: { texture: Texture | undefined; distance: number }[],
  width: number,
  height: number,
): void {
  for (const child of layer.removeChildren()) child.destroy();
  const lane = (width * 0.94) / figures.length;
  figures.forEach(({ texture, distance }, index) => {
    const nearness = 1 / (1 + (distance - 10) / 36);
    const body = texture ? new Sprite({ texture, anchor: { x: 0.5, y: 1 } }) : shadow();
    const [ownWidth, ownHeight] = texture ? [texture.width, texture.height] : [100, 100];
    body.scale.set(
      Math.min((height * 0.74) / ownHeight, (lane * (figures.length > 1 ? 1.15 : 0.9)) / ownWidth) * nearness,
    );
    body.position.set(width / 2 + lane * (index - (figures.length - 1) / 2), height * (0.5 + 0.43 * nearness));
    body.tint = Math.round(255 * (0.45 + 0.55 * nearness)) * 0x010101;
    body.zIndex = -distance;
    layer.addChild(body);
  });
}

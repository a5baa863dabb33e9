import { Color, Container, Texture } from 'pixi.js';
import { directions, offsets } from '#shared/content/grid.ts';
import type { Direction, Grid, Square } from '#shared/content/grid.ts';
import type { Library } from '#shared/content/library.ts';
import { placeFigures } from './figures.ts';
import type { Figure } from './figures.ts';
import { createCamera, SceneryMesh } from './scenery-mesh.ts';
import { materials, sceneryAround } from './scenery.ts';
import { Surface } from './surface.ts';
import { Textures } from './textures.ts';

export interface Scene extends Square {
  library: Library;
  grid: Grid;
  facing: Direction;
  figures: Figure[];
  /** How the party came to be here. */
  motion: 'cut' | 'glide' | 'bump';
}

/** Relative to the party's square; the angle is in quarter turns from north. */
interface Pose extends Square {
  angle: number;
}

const glideMilliseconds = 190;
/** The eye stands back from the middle, so that the sides of the party's own square can be seen. */
const eyeSetback = 0.42;

/** The first-person view. */
export class DungeonView {
  /** Told when the picture starts to change, and when it has come to rest with everything loaded. */
  onBusy: (isBusy: boolean) => void = () => undefined;
  private readonly surface: Surface;
  private readonly camera = createCamera();
  private readonly meshes = materials.map((material) => ({ material, scenery: new SceneryMesh(this.camera) }));
  private readonly figures = new Container({ sortableChildren: true });
  private readonly textures = new Textures(() => this.rebuildSoon());
  private scene: Scene | undefined;
  private from: Pose = { x: 0, y: 0, angle: 0 };
  private pose: Pose = this.from;
  private startedAt = -Infinity;
  private builtFor = '';

  private constructor(surface: Surface) {
    this.surface = surface;
    surface.stage.addChild(...this.meshes.map(({ scenery }) => scenery.mesh), this.figures);
    surface.paint = (now) => this.paint(now);
  }

  static async create(host: HTMLElement): Promise<DungeonView> {
    return new DungeonView(await Surface.create(host));
  }

  get isMoving(): boolean {
    return performance.now() - this.startedAt < glideMilliseconds * 0.85;
  }

  show(scene: Scene): void {
    const before = this.scene;
    this.scene = scene;
    if (before && scene.motion !== 'cut' && before.grid.map.id === scene.grid.map.id) {
      const way = directions.find((direction) => {
        const { x, y } = scene.grid.neighbour(before, direction);
        return x === scene.x && y === scene.y && (x !== before.x || y !== before.y);
      });
      const step = way === undefined ? { x: 0, y: 0 } : offsets[way];
      const turn = ((((this.pose.angle - scene.facing) % 4) + 6) % 4) - 2;
      // Commands can outrun the glide. It then starts at most a square behind, where the scenery is known.
      const lag = way === undefined ? this.pose : { x: 0, y: 0 };
      this.from = { x: lag.x - step.x, y: lag.y - step.y, angle: scene.facing + turn };
      this.startedAt = performance.now();
    } else {
      this.from = { x: 0, y: 0, angle: scene.facing };
      this.startedAt = -Infinity;
    }
    this.pose = this.from;
    this.rebuildSoon();
  }

  destroy(): void {
    this.surface.destroy();
    this.textures.destroy();
  }

  private rebuildSoon(): void {
    this.builtFor = '';
    this.onBusy(true);
    this.surface.invalidate();
  }

  private build(scene: Scene): void {
    const { library, grid } = scene;
    const wallSet = library.get('wallset', grid.map.wallSet ?? '');
    const fog = new Color(wallSet?.fog ?? 0);
    this.surface.renderer.background.color = fog;
    this.camera.uniforms.uFog.set(fog.toRgbArray());
    const scenery = sceneryAround(grid, scene, { x: Math.round(this.from.x), y: Math.round(this.from.y) });
    const loaded = materials.map((material) => this.textures.get(library, wallSet?.[material] ?? null, 'tile'));
    const figures = scene.figures.map(({ picture, distance }) => ({
      texture: this.textures.get(library, picture, 'figure'),
      distance,
    }));
    const { isLoading } = this.textures;
    this.meshes.forEach(({ material, scenery: mesh }, index) => {
      // A wall with no picture must still be seen.
      mesh.show(scenery[material], loaded[index] ?? (isLoading || material === 'ceiling' ? undefined : Texture.WHITE));
    });
    placeFigures(this.figures, isLoading ? [] : figures, this.surface.width, this.surface.height);
  }

  private paint(now: number): boolean {
    const { scene, from, surface } = this;
    if (!scene) return false;
    const size = `${surface.width} ${surface.height}`;
    if (this.builtFor !== size) this.build(scene);
    this.builtFor = size;

    const progress = Math.min(1, Math.max(0, (now - this.startedAt) / glideMilliseconds));
    const left = 1 - (progress + progress * progress * (3 - 2 * progress)) / 2;
    this.pose = { x: from.x * left, y: from.y * left, angle: scene.facing + (from.angle - scene.facing) * left };
    const [aheadX, aheadY] = [Math.sin((this.pose.angle * Math.PI) / 2), Math.cos((this.pose.angle * Math.PI) / 2)];
    const setback = eyeSetback - (scene.motion === 'bump' ? 0.14 * Math.sin(progress * Math.PI) : 0);
    const focal = Math.max(surface.height * 0.74, surface.width * 0.42);
    this.camera.uniforms.uEye.set([this.pose.x - aheadX * setback, this.pose.y - aheadY * setback, aheadX, aheadY]);
    this.camera.uniforms.uFocal.set([(2 * focal) / surface.width, (2 * focal) / surface.height]);
    this.camera.update();
    // Monsters appear once the party has arrived.
    this.figures.alpha = from.x === 0 && from.y === 0 ? 1 : progress ** 3;
    if (progress === 1 && !this.textures.isLoading) this.onBusy(false);
    return progress < 1;
  }
}

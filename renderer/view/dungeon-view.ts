import { BufferImageSource, Color, Texture } from 'pixi.js';
import { clamp } from '#shared/clamp.ts';
import { directions, offsets } from '#shared/content/grid.ts';
import type { Direction, Square } from '#shared/content/grid.ts';
import type { Library } from '#shared/content/library.ts';
import type { Terrain } from '#shared/state/terrain.ts';
import { lightingFor } from './lighting.ts';
import type { Lighting } from './lighting.ts';
import { createCamera, SceneryMesh } from './scenery-mesh.ts';
import { finishes, Scenery } from './scenery.ts';
import type { Batch, Finish } from './scenery.ts';
import { Surface } from './surface.ts';
import { Textures } from './textures.ts';

export interface Scene extends Square {
  library: Library;
  terrain: Terrain;
  facing: Direction;
  /** How the party came to be here. */
  motion: 'cut' | 'glide' | 'bump';
  /** In squares. */
  sight: number;
  /** From 0 to 1 outdoors, and undefined under a roof. */
  daylight: number | undefined;
  isCrowded?: boolean;
}

/** Relative to the party's square; the angle is in quarter turns from north. */
interface Pose extends Square {
  angle: number;
}

const [glideMilliseconds, doorMilliseconds] = [190, 440];
/** The eye stands back from the middle, so that the sides of the party's own square can be seen. */
const eyeSetback = 0.42;

/** The first-person view. */
export class DungeonView {
  /** Told when the picture starts to change, and when it has come to rest with everything loaded. */
  onBusy: (isBusy: boolean) => void = () => undefined;
  private readonly surface: Surface;
  private readonly camera = createCamera();
  private readonly meshes = new Map<Finish, SceneryMesh[]>(finishes.map((finish) => [finish, []]));
  private readonly leaf = new SceneryMesh(this.camera, 'solid');
  private readonly textures = new Textures(() => this.rebuildSoon());
  private readonly plainColours = new Map<number, Texture>();
  private scene: Scene | undefined;
  private scenery: Scenery | undefined;
  private from: Pose = { x: 0, y: 0, angle: 0 };
  private pose: Pose = this.from;
  private doorway: Direction | undefined;
  private startedAt = -Infinity;
  private duration = glideMilliseconds;
  private nextFrame: ReturnType<typeof setTimeout> | undefined;

  private constructor(surface: Surface) {
    this.surface = surface;
    surface.stage.sortableChildren = true;
    surface.stage.addChild(this.leaf.mesh);
    surface.paint = (now) => this.paint(now);
  }

  static async create(host: HTMLElement): Promise<DungeonView> {
    return new DungeonView(await Surface.create(host));
  }

  /** The milliseconds until a next step would follow on smoothly. */
  get busyFor(): number {
    return Math.max(0, this.startedAt + this.duration * 0.9 - performance.now());
  }

  show(scene: Scene): void {
    const before = this.scene;
    this.scene = scene;
    const isSamePlace =
      before?.terrain.map.id === scene.terrain.map.id &&
      before.x === scene.x &&
      before.y === scene.y &&
      before.facing === scene.facing;
    if (isSamePlace && scene.motion === 'glide') return this.rebuildSoon();
    this.doorway = undefined;
    if (before && scene.motion !== 'cut' && before.terrain.map.id === scene.terrain.map.id) {
      const way = directions.find((direction) => {
        const { x, y } = scene.terrain.neighbour(before, direction);
        return x === scene.x && y === scene.y && (x !== before.x || y !== before.y);
      });
      const step = way === undefined ? { x: 0, y: 0 } : offsets[way];
      const turn = ((((this.pose.angle - scene.facing) % 4) + 6) % 4) - 2;
      // Commands can outrun the glide. It then starts at most a square behind, where the scenery is known.
      const lag = way === undefined ? this.pose : { x: 0, y: 0 };
      if (way === scene.facing && scene.terrain.side(before, way) === 'door') this.doorway = way;
      this.from = { x: lag.x - step.x, y: lag.y - step.y, angle: scene.facing + turn };
      this.startedAt = performance.now();
    } else {
      this.from = { x: 0, y: 0, angle: scene.facing };
      this.startedAt = -Infinity;
    }
    this.duration = this.doorway === undefined ? glideMilliseconds : doorMilliseconds;
    this.pose = this.from;
    this.rebuildSoon();
  }

  /** The view as it is now, small, as a data URL. */
  thumbnail(): string {
    return this.surface.snapshot(224, 140).toDataURL('image/jpeg', 0.7);
  }

  destroy(): void {
    clearTimeout(this.nextFrame);
    this.surface.destroy();
    this.textures.destroy();
  }

  private rebuildSoon(): void {
    this.scenery = undefined;
    this.onBusy(true);
    this.surface.invalidate();
  }

  private plain(colour: number): Texture {
    if (!this.plainColours.has(colour)) {
      const resource = Uint8Array.of(...new Color(colour).toUint8RgbArray(), 255);
      this.plainColours.set(
        colour,
        new Texture({ source: new BufferImageSource({ resource, width: 1, height: 1, format: 'rgba8unorm' }) }),
      );
    }
    return this.plainColours.get(colour)!;
  }

  private textureOf({ library }: Scene, { picture, finish }: Batch): Texture | undefined {
    if (typeof picture === 'number') return this.plain(picture);
    const texture = this.textures.get(library.get('picture', picture), finish === 'ground');
    // A wall whose picture is missing must still be seen.
    return texture ?? (finish === 'solid' && !this.textures.isLoading ? this.plain(0x909090) : undefined);
  }

  private build(scene: Scene): Scenery {
    const { library, terrain, facing, daylight, isCrowded = false } = scene;
    const fog = new Color(library.get('wallset', terrain.map.wallSet ?? '')?.fog ?? 0).toRgbArray<
      [number, number, number]
    >();
    const lighting = lightingFor(fog, scene.sight, daylight);
    for (const [name, value] of Object.entries(lighting)) this.camera.uniforms[name as keyof Lighting].set(value);
    this.surface.renderer.background.color = lighting.uFog;
    const justLeft = { x: Math.round(this.from.x), y: Math.round(this.from.y) };
    const scenery = new Scenery({
      library,
      terrain,
      centre: scene,
      facing,
      justLeft,
      doorway: this.doorway,
      daylight: daylight ?? 0,
      isCrowded,
    });
    this.textures.beginScene();
    const byFinish = Map.groupBy(scenery.all, ({ finish }) => finish);
    for (const [finish, meshes] of this.meshes) {
      const batches = byFinish.get(finish) ?? [];
      while (meshes.length < batches.length)
        this.surface.stage.addChild(meshes[meshes.push(new SceneryMesh(this.camera, finish)) - 1]!.mesh);
      meshes.forEach((mesh, index) =>
        mesh.show(batches[index]?.corners ?? [], batches[index] && this.textureOf(scene, batches[index])),
      );
    }
    return scenery;
  }

  private paint(now: number): boolean {
    const { scene, from, surface } = this;
    if (!scene) return false;
    const scenery = (this.scenery ??= this.build(scene));
    const elapsed = clamp((now - this.startedAt) / this.duration, 0, 1);
    const leaf = elapsed < 1 ? scenery.doorLeaf(Math.min(1, elapsed * 1.7)) : undefined;
    this.leaf.show(leaf?.corners ?? [], leaf && this.textureOf(scene, leaf));
    const progress = this.doorway === undefined ? elapsed : Math.max(0, elapsed - 0.3) / 0.7;
    const left = 1 - (progress + progress * progress * (3 - 2 * progress)) / 2;
    this.pose = { x: from.x * left, y: from.y * left, angle: scene.facing + (from.angle - scene.facing) * left };
    const [aheadX, aheadY] = [Math.sin((this.pose.angle * Math.PI) / 2), Math.cos((this.pose.angle * Math.PI) / 2)];
    const setback = eyeSetback - (scene.motion === 'bump' ? 0.14 * Math.sin(progress * Math.PI) : 0);
    const focal = Math.max(surface.height * 0.74, surface.width * 0.42);
    this.camera.uniforms.uEye.set([this.pose.x - aheadX * setback, this.pose.y - aheadY * setback, aheadX, aheadY]);
    this.camera.uniforms.uFocal.set([(2 * focal) / surface.width, (2 * focal) / surface.height]);
    this.camera.update();
    clearTimeout(this.nextFrame);
    const lasts = this.textures.animate(now);
    if (lasts < Infinity) this.nextFrame = setTimeout(() => surface.invalidate(), lasts);
    if (elapsed === 1 && !this.textures.isLoading) this.onBusy(false);
    return elapsed < 1;
  }
}

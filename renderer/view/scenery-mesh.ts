import { Buffer, BufferUsage, Geometry, GlProgram, Mesh, Shader, State, Texture, UniformGroup } from 'pixi.js';
import type { Lighting } from './lighting.ts';
import { floatsPerCorner } from './quads.ts';
import { finishes, type Finish } from './scenery.ts';

const vertex = `
in vec3 aPosition;
in vec3 aSurface;
in vec2 aShift;
uniform vec4 uEye;
uniform vec2 uFocal;
out vec3 vSurface;
out vec2 vFromEye;
void main() {
  vec2 fromEye = aPosition.xy - uEye.xy;
  vFromEye = vec2(fromEye.x * uEye.w - fromEye.y * uEye.z, dot(fromEye, uEye.zw)) + aShift;
  vSurface = aSurface;
  gl_Position = vec4(vFromEye.x * uFocal.x, (aPosition.z - 0.5) * uFocal.y, vFromEye.y - 0.04, vFromEye.y);
}`;

// Warm near the torch and cold beyond it, which is what gives the depth.
const lit = 'mix(texel.rgb * vSurface.z * mix(uFar, uNear, 1.0 / (1.0 + uFalloff.x * squared)), uFog, fog)';

/** Only what needs to leaves pixels out, since that is slow on a software renderer. */
const colours: Record<Finish, string> = {
  solid: `gl_FragColor = vec4(${lit}, 1.0);`,
  ground: `gl_FragColor = vec4(${lit}, 1.0);`,
  cutOut: `if (texel.a < 0.5) discard; texel.rgb /= texel.a; gl_FragColor = vec4(${lit}, 1.0);`,
  sky: 'gl_FragColor = vec4(mix(texel.rgb * uSky, uFog, smoothstep(0.86, 1.0, vSurface.y)), 1.0);',
  glowing: 'gl_FragColor = texel * (1.0 - far * far);',
};

const fragment = (finish: Finish): string => `
precision highp float;
in vec3 vSurface;
in vec2 vFromEye;
uniform sampler2D uTexture;
uniform vec3 uFog;
uniform vec3 uNear;
uniform vec3 uFar;
uniform vec3 uSky;
uniform vec3 uFalloff;
void main() {
  float squared = dot(vFromEye, vFromEye);
  float far = min(squared * uFalloff.y, 1.0);
  float fog = far * (1.0 + uFalloff.z * (1.0 - far));
  vec4 texel = texture2D(uTexture, vSurface.xy);
  ${colours[finish]}
}`;

const vector = <Size extends 2 | 3 | 4>(size: Size): { value: Float32Array; type: `vec${Size}<f32>` } => ({
  value: new Float32Array(size),
  type: `vec${size}<f32>`,
});

type Vector<Size extends 2 | 3 | 4> = ReturnType<typeof vector<Size>>;
export type Camera = UniformGroup<{ uEye: Vector<4>; uFocal: Vector<2> } & Record<keyof Lighting, Vector<3>>>;

/** The eye is a position, and then the direction looked in. */
export function createCamera(): Camera {
  return new UniformGroup({
    uEye: vector(4),
    uFocal: vector(2),
    uFog: vector(3),
    uNear: vector(3),
    uFar: vector(3),
    uSky: vector(3),
    uFalloff: vector(3),
  });
}

/** One batch of triangles, in perspective. */
export class SceneryMesh {
  readonly mesh: Mesh<Geometry, Shader>;
  private readonly buffer = new Buffer({
    data: new Float32Array(floatsPerCorner * 3),
    usage: BufferUsage.VERTEX | BufferUsage.COPY_DST,
  });
  private readonly shader: Shader;

  constructor(camera: Camera, finish: Finish) {
    const { buffer } = this;
    const stride = floatsPerCorner * 4;
    const geometry = new Geometry({
      attributes: {
        aPosition: { buffer, format: 'float32x3', stride, offset: 0 },
        aSurface: { buffer, format: 'float32x3', stride, offset: 12 },
        aShift: { buffer, format: 'float32x2', stride, offset: 24 },
      },
    });
    this.shader = new Shader({
      glProgram: GlProgram.from({ vertex, fragment: fragment(finish) }),
      resources: { camera, uTexture: Texture.WHITE.source },
    });
    const blend = finish === 'glowing';
    const state = Object.assign(new State(), { depthTest: true, depthMask: !blend, blend, culling: true });
    this.mesh = new Mesh({ geometry, shader: this.shader, state, zIndex: finishes.indexOf(finish) });
  }

  show(corners: number[], texture: Texture | undefined): void {
    this.mesh.visible = corners.length > 0 && texture !== undefined;
    if (this.mesh.visible) this.buffer.data = new Float32Array(corners);
    this.shader.resources.uTexture = (texture ?? Texture.WHITE).source;
  }
}

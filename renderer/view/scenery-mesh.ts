import { Buffer, BufferUsage, Geometry, GlProgram, Mesh, Shader, State, Texture, UniformGroup } from 'pixi.js';
import { floatsPerCorner, sightRadius } from './scenery.ts';

const vertex = `
  in vec3 aPosition;
  in vec3 aSurface;
  uniform vec4 uEye;
  uniform vec2 uFocal;
  out vec3 vSurface;
  out vec2 vFromEye;

  void main() {
    vec2 fromEye = aPosition.xy - uEye.xy;
    float ahead = dot(fromEye, uEye.zw);
    float right = fromEye.x * uEye.w - fromEye.y * uEye.z;
    vSurface = aSurface;
    vFromEye = fromEye;
    gl_Position = vec4(right * uFocal.x, (aPosition.z - 0.5) * uFocal.y, ahead - 0.04, ahead);
  }`;

// Warm near the torch and cold beyond it, which is what gives the depth.
const fragment = `
  precision highp float;
  in vec3 vSurface;
  in vec2 vFromEye;
  uniform sampler2D uTexture;
  uniform vec3 uFog;

  void main() {
    float squared = dot(vFromEye, vFromEye);
    float far = min(squared / ${(sightRadius * sightRadius).toFixed(1)}, 1.0);
    float torch = 1.0 / (1.0 + 0.16 * squared);
    vec3 light = vec3(1.42, 1.17, 0.88) * torch + vec3(0.10, 0.13, 0.21) * (1.0 - torch);
    vec3 lit = texture2D(uTexture, vSurface.xy).rgb * vSurface.z * light;
    gl_FragColor = vec4(mix(lit, uFog, far * (2.0 - far)), 1.0);
  }`;

export function createCamera(): UniformGroup<{
  uEye: { value: Float32Array; type: 'vec4<f32>' };
  uFocal: { value: Float32Array; type: 'vec2<f32>' };
  uFog: { value: Float32Array; type: 'vec3<f32>' };
}> {
  return new UniformGroup({
    /** Position, then the direction looked in. */
    uEye: { value: new Float32Array(4), type: 'vec4<f32>' },
    uFocal: { value: new Float32Array(2), type: 'vec2<f32>' },
    uFog: { value: new Float32Array(3), type: 'vec3<f32>' },
  });
}

/** All the triangles of one material, in perspective. */
export class SceneryMesh {
  readonly mesh: Mesh<Geometry, Shader>;
  private readonly buffer = new Buffer({
    data: new Float32Array(floatsPerCorner * 3),
    usage: BufferUsage.VERTEX | BufferUsage.COPY_DST,
  });
  private readonly shader: Shader;

  constructor(camera: ReturnType<typeof createCamera>) {
    const { buffer } = this;
    const stride = floatsPerCorner * 4;
    const geometry = new Geometry({
      attributes: {
        aPosition: { buffer, format: 'float32x3', stride, offset: 0 },
        aSurface: { buffer, format: 'float32x3', stride, offset: 12 },
      },
    });
    this.shader = new Shader({
      glProgram: GlProgram.from({ vertex, fragment }),
      resources: { camera, uTexture: Texture.WHITE.source },
    });
    const state = Object.assign(new State(), { depthTest: true, depthMask: true, blend: false, culling: true });
    this.mesh = new Mesh({ geometry, shader: this.shader, state });
  }

  show(corners: Float32Array, texture: Texture | undefined): void {
    this.mesh.visible = corners.length > 0 && texture !== undefined;
    if (!texture || corners.length === 0) return;
    this.buffer.data = corners;
    this.shader.resources.uTexture = texture.source;
  }
}

import 'pixi.js/unsafe-eval';
import { Container, Ticker, WebGLRenderer } from 'pixi.js';

/** Returns true while it needs another frame. */
type Painter = (now: number) => boolean;

/** A canvas that fills its host at the screen's pixel density, and draws only when asked. */
export class Surface {
  readonly stage = new Container();
  readonly renderer: WebGLRenderer;
  paint: Painter = () => false;
  private readonly observer: ResizeObserver;
  private readonly host: HTMLElement;
  private frame = 0;
  private isDestroyed = false;

  private constructor(host: HTMLElement, renderer: WebGLRenderer) {
    this.host = host;
    this.renderer = renderer;
    Object.assign(renderer.canvas.style, { position: 'absolute', inset: '0' });
    host.prepend(renderer.canvas);
    renderer.canvas.addEventListener('webglcontextrestored', () => this.invalidate());
    this.observer = new ResizeObserver(() => this.invalidate());
    this.observer.observe(host);
  }

  /** Asks for WebGL outright: Pixi's own fallback is a canvas renderer that would draw no meshes, in silence. */
  static async create(host: HTMLElement): Promise<Surface> {
    const renderer = new WebGLRenderer();
    await renderer.init({ skipExtensionImports: true, autoDensity: true, antialias: false, gcActive: false });
    // Pixi's housekeeping would wake the page on every frame.
    Ticker.system.stop();
    return new Surface(host, renderer);
  }

  get width(): number {
    return this.renderer.screen.width;
  }

  get height(): number {
    return this.renderer.screen.height;
  }

  invalidate(): void {
    if (this.frame !== 0 || this.isDestroyed) return;
    this.frame = requestAnimationFrame((now) => {
      this.frame = 0;
      const { clientWidth, clientHeight } = this.host;
      if (clientWidth === 0 || clientHeight === 0) return;
      if (clientWidth !== this.width || clientHeight !== this.height || devicePixelRatio !== this.renderer.resolution) {
        this.renderer.resize(clientWidth, clientHeight, devicePixelRatio);
      }
      if (this.paint(now)) this.invalidate();
      this.renderer.render(this.stage);
    });
  }

  /** The middle of the picture, filling a canvas of this size. */
  snapshot(width: number, height: number): HTMLCanvasElement {
    const small = Object.assign(document.createElement('canvas'), { width, height });
    const { canvas } = this.renderer;
    const scale = Math.max(width / canvas.width, height / canvas.height);
    // What WebGL has drawn can be read only until the page is next shown.
    this.renderer.render(this.stage);
    small
      .getContext('2d')!
      .drawImage(
        canvas,
        (width - canvas.width * scale) / 2,
        (height - canvas.height * scale) / 2,
        canvas.width * scale,
        canvas.height * scale,
      );
    return small;
  }

  destroy(): void {
    this.isDestroyed = true;
    cancelAnimationFrame(this.frame);
    this.observer.disconnect();
    this.stage.destroy({ children: true });
    this.renderer.destroy({ removeView: true });
  }
}

/* What the editor's window and a game's have in common: a sealed page served from a folder. */
import { readFileSync, statSync } from 'node:fs';
import { extname, join, sep } from 'node:path';
import { app, BrowserWindow, protocol, session } from 'electron';
import type { BrowserWindowConstructorOptions, ProtocolResponse } from 'electron';

export const pageOrigin = 'tale://app';

const contentTypes: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

// Vuetify and CodeMirror write style elements. Scripts come from our own files alone.
const policy =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'; frame-src 'none'";

/** Call before the app is ready. */
export function prepareChromium(): void {
  // A blocklisted or missing GPU should mean a slower view, not a blank one.
  app.commandLine.appendSwitch('ignore-gpu-blocklist');
  app.commandLine.appendSwitch('enable-unsafe-swiftshader');
  // The pages are plain, and compiling shaders to paint them would delay the first frame. WebGL is not affected.
  app.commandLine.appendSwitch('disable-gpu-rasterization');
  // It holds the game's name, and a header with other letters than these fails every request.
  app.userAgentFallback = app.userAgentFallback.replace(/[^ -~]/g, '');
  protocol.registerSchemesAsPrivileged([
    { scheme: 'tale', privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
  app.on('window-all-closed', () => app.quit());
}

/** `supply` may answer for paths that are not files in the folder. */
export function servePage(folder: string, supply?: (path: string) => Uint8Array | undefined): void {
  const isOurs = (file: string): boolean =>
    file.startsWith(folder + sep) && statSync(file, { throwIfNoEntry: false })?.isFile() === true;
  function answer(url: string): ProtocolResponse {
    const { pathname } = new URL(url);
    const file = join(folder, pathname);
    const bytes = supply?.(pathname) ?? (isOurs(file) ? readFileSync(file) : undefined);
    if (!bytes) return { statusCode: 404, data: Buffer.alloc(0) };
    const mimeType = contentTypes[extname(pathname)] ?? 'application/octet-stream';
    return { data: Buffer.from(bytes), mimeType, headers: { 'content-security-policy': policy } };
  }
  // Its successor, protocol.handle, first loads Node's fetch, which adds a tenth to the time that a window takes to start.
  protocol.registerBufferProtocol('tale', ({ url }, reply) => {
    try {
      reply(answer(url));
    } catch {
      reply({ statusCode: 500, data: Buffer.alloc(0) });
    }
  });
}

export function openWindow(preload: string, options: BrowserWindowConstructorOptions): BrowserWindow {
  session.defaultSession.setPermissionRequestHandler((_contents, permission, answer) =>
    answer(permission === 'fullscreen' || permission === 'clipboard-sanitized-write'),
  );
  // The spell checker would fetch dictionaries from the network.
  session.defaultSession.setSpellCheckerLanguages([]);
  const window = new BrowserWindow({
    ...options,
    webPreferences: {
      ...options.webPreferences,
      preload,
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
      autoplayPolicy: 'no-user-gesture-required',
    },
  });
  window.webContents.on('will-navigate', (event) => event.preventDefault());
  window.webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  void window.loadURL(`${pageOrigin}/index.html`);
  return window;
}

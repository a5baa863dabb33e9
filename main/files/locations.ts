import { join } from 'node:path';
import envPaths from 'env-paths';

/** This file is two folders deep both in the source and in the bundle. */
const root = join(import.meta.dirname, '..', '..');

export const locations = {
  root,
  /** Downloaded runtimes, compiled code, and compressed files kept between builds. Deleting it is always safe. */
  cache: envPaths('talewright', { suffix: '' }).cache,

  templates: join(root, 'assets', 'templates'),
  packs: join(root, 'assets', 'packs'),
  stock: join(root, 'assets', 'stock'),
  icon: join(root, 'assets', 'icon.png'),
  /** The large one would add to the editor's start. */
  windowIcon: join(root, 'assets', 'window-icon.png'),
  editorPage: join(root, 'out', 'renderer'),
  editorPreload: join(root, 'out', 'preload', 'editor.cjs'),
  worker: join(root, 'out', 'main', 'worker.cjs'),
  labWorker: join(root, 'out', 'main', 'lab-worker.cjs'),
  shareWorker: join(root, 'out', 'main', 'share-worker.cjs'),
  commandLine: join(root, 'out', 'main', 'cli.cjs'),
  indexWorker: join(root, 'out', 'main', 'index-worker.cjs'),
  /** The program of a built game, to which Build adds the content. */
  gameProgram: join(root, 'out', 'game'),
};

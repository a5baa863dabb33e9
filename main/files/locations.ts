import { join } from 'node:path';

/** This file is two folders deep both in the source and in the bundle. */
const root = join(import.meta.dirname, '..', '..');

export const locations = {
  root,
  templates: join(root, 'assets', 'templates'),
  packs: join(root, 'assets', 'packs'),
  stock: join(root, 'assets', 'stock'),
  icon: join(root, 'assets', 'icon.png'),
  editorPage: join(root, 'out', 'renderer'),
  editorPreload: join(root, 'out', 'preload', 'editor.cjs'),
  worker: join(root, 'out', 'main', 'worker.js'),
  indexWorker: join(root, 'out', 'main', 'index-worker.js'),
  /** The program of a built game, to which Build adds the content. */
  gameProgram: join(root, 'out', 'game'),
};

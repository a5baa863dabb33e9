/*
 * Bundles the command line and the workers into out/main/. Packages under `dependencies` stay outside the bundle: those
 * with native or WebAssembly files, and the Excel libraries, whose own `require` clashes with the bundler's.
 */
import { defineConfig } from 'electron-vite';

export default defineConfig({
  main: {
    build: {
      rolldownOptions: {
        input: {
          cli: 'main/cli/main.ts',
          worker: 'main/app/worker.ts',
          'index-worker': 'main/app/index-worker.ts',
          'share-worker': 'main/lab/share-worker.ts',
          'lab-worker': 'main/lab/lab-worker.ts',
        },
        // V8 folds a `const` into the code that reads it, but never a `var`.
        output: { chunkFileNames: '[name]-[hash].js', topLevelVar: false },
      },
    },
  },
});

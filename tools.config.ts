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
        // V8 takes a chunk's own functions and constants as fixed only if it is CommonJS and they are not `var`.
        // With the engine in one such chunk, fights run a tenth faster.
        output: {
          format: 'cjs',
          chunkFileNames: '[name]-[hash].cjs',
          topLevelVar: false,
          codeSplitting: { groups: [{ name: 'engine', test: /shared[\\/](state|rules|engine)[\\/]/ }] },
        },
      },
    },
  },
});

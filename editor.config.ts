/*
 * Bundles the editor and the command line into out/. Packages under `dependencies` stay outside the bundle: those with
 * native or WebAssembly files, and the Excel libraries, whose own `require` clashes with the bundler's.
 */
import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'electron-vite';

export default defineConfig({
  main: {
    build: {
      rolldownOptions: {
        input: {
          app: 'main/app/main.ts',
          worker: 'main/app/worker.ts',
          'index-worker': 'main/app/index-worker.ts',
          'share-worker': 'main/lab/share-worker.ts',
          'lab-worker': 'main/lab/lab-worker.ts',
          cli: 'main/cli/main.ts',
        },
        output: { chunkFileNames: '[name]-[hash].js', topLevelVar: false },
      },
    },
  },
  // A sandboxed preload script cannot be an ES module.
  preload: { build: { rolldownOptions: { input: { editor: 'preload/editor.ts' }, output: { format: 'cjs' } } } },
  renderer: {
    root: 'renderer/editor',
    plugins: [vue()],
    build: {
      minify: true,
      assetsInlineLimit: 0,
      // Each file is a round trip to the main process, so all that the first screen needs is in one.
      cssCodeSplit: false,
      rolldownOptions: {
        input: 'renderer/editor/index.html',
        output: { codeSplitting: { groups: [{ name: 'start', tags: ['$initial'] }] } },
      },
    },
  },
});

/* Bundles the editor's main process and its page. */
import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'electron-vite';

export default defineConfig({
  // Node loads CommonJS in half the time, since importing one of its own modules wakes every part of that module.
  main: {
    build: {
      outDir: 'out/app',
      rolldownOptions: {
        input: { app: 'main/app/main.ts' },
        output: { format: 'cjs', chunkFileNames: '[name]-[hash].cjs' },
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

/* Bundles the program of a built game into out/game/. Nothing of the editor is in it. */
import { readFileSync } from 'node:fs';
import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'electron-vite';
import type { Plugin } from 'vite';

/** Vite lists the licences of bundled code, but not those of fonts. */
const fontLicences: Plugin = {
  name: 'font-licences',
  generateBundle() {
    const texts = ['alegreya', 'germania-one'].map((font) =>
      readFileSync(`node_modules/@fontsource/${font}/LICENSE`, 'utf8'),
    );
    this.emitFile({ type: 'asset', fileName: 'font-licences.txt', source: texts.join('\n\n') });
  },
};

export default defineConfig({
  main: {
    build: {
      outDir: 'out/game/main',
      minify: true,
      rolldownOptions: { input: { game: 'main/game/main.ts' }, output: { format: 'cjs' } },
    },
  },
  preload: {
    build: {
      outDir: 'out/game/preload',
      rolldownOptions: { input: { game: 'preload/game.ts' }, output: { format: 'cjs' } },
    },
  },
  renderer: {
    root: 'renderer/player',
    plugins: [vue(), fontLicences],
    build: {
      outDir: 'out/game/renderer',
      minify: true,
      assetsInlineLimit: 0,
      license: { fileName: 'licences.md' },
      rolldownOptions: { input: 'renderer/player/index.html' },
    },
  },
});

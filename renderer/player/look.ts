import { computed, reactive } from 'vue';
import type { ComputedRef } from 'vue';
import type { Library } from '#shared/content/library.ts';
import { newRecord } from '#shared/content/records.ts';
import { loadMedia } from '../view/media-url.ts';
import { settings } from './settings.ts';

/** The author's colours and fonts, and the player's text size, as CSS variables. */
export function useLook(library: Library): ComputedRef<Record<string, string | number>> {
  const game = library.get('game', 'game') ?? newRecord('game');
  const families = reactive<Record<string, string>>({});
  for (const [variable, id] of [
    ['--heading-font', game.headingFont],
    ['--text-font', game.textFont],
  ] as const) {
    const file = library.get('font', id ?? '')?.file;
    if (!file) continue;
    loadMedia(file)
      .then(async (blob) => new FontFace(`font-${file}`, await blob.arrayBuffer()).load())
      .then(
        (face) => {
          document.fonts.add(face);
          families[variable] = face.family;
        },
        (error: unknown) => console.warn('Cannot load a font', error),
      );
  }
  return computed(() => ({
    '--gold': game.accent,
    '--ink': game.ink,
    '--panel': game.panel,
    '--text-size': settings.textSize / 100,
    ...families,
  }));
}

export function setFullScreen(isWanted: boolean): void {
  if (isWanted !== (document.fullscreenElement !== null)) {
    // A browser allows it only after a click or a key.
    (isWanted ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => undefined);
  }
}

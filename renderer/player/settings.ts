/* The player's own settings, kept by the browser apart from any save. */
import { reactive, watch } from 'vue';
import * as z from 'zod';
import { capitalised } from '#shared/fields/walk.ts';

/** A key is named by its place on the keyboard where it moves the party, and otherwise by its letter. */
export const usualKeys = {
  forward: ['ArrowUp', 'KeyW'],
  around: ['ArrowDown'],
  backward: ['KeyS'],
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  stepLeft: ['KeyZ'],
  stepRight: ['KeyX'],
  examine: ['e', 'Space'],
  cast: ['c'],
  sing: ['b'],
  use: ['u'],
  act: ['t'],
  view: ['i'],
  side: ['g'],
  camp: ['r'],
  reorder: ['n'],
  partyAttack: ['p'],
  time: ['?'],
  map: ['m'],
  spellbook: ['k'],
  catalogue: ['o'],
  journal: ['j'],
  playOn: ['l'],
  mute: ['v'],
  quit: ['q'],
  menu: ['F10', 'Home'],
};

export type Binding = keyof typeof usualKeys;
export const bindings = Object.keys(usualKeys) as Binding[];

/** Milliseconds for each line of a fight. */
export const textSpeeds = { slow: 750, normal: 340, fast: 130, instant: 0 };

// Windows forbid generated code, and the editor may load this before any other schema.
z.config({ jitless: true });

const percent = (usual: number, least = 0, most = 100): z.ZodType<number> => z.int().min(least).max(most).catch(usual);

const schema = z.object({
  textSpeed: z.enum(['slow', 'normal', 'fast', 'instant']).catch('normal'),
  language: z.string().catch(''),
  textSize: percent(100, 80, 140),
  music: percent(60),
  effects: percent(80),
  muted: z.boolean().catch(false),
  reducedMotion: z.boolean().catch(() => matchMedia('(prefers-reduced-motion: reduce)').matches),
  minimap: z.boolean().catch(true),
  fullScreen: z.boolean().catch(false),
  keys: z.partialRecord(z.enum(bindings), z.array(z.string())).catch({}),
});

const storageKey = 'talewright-settings';

function stored(): z.infer<typeof schema> {
  try {
    return schema.parse(JSON.parse(localStorage.getItem(storageKey) ?? '{}'));
  } catch {
    return schema.parse({});
  }
}

export const settings = reactive(stored());

watch(settings, () => {
  try {
    localStorage.setItem(storageKey, JSON.stringify(settings));
  } catch (error) {
    // A browser may forbid storage. The settings then last until the page is closed.
    console.warn(error);
  }
});

export const keysOf = (binding: Binding): string[] => settings.keys[binding] ?? usualKeys[binding];

export function bindingOf({ code, key }: KeyboardEvent): Binding | undefined {
  const having = (name: string): Binding | undefined => bindings.find((binding) => keysOf(binding).includes(name));
  return having(code) ?? having(key.toLowerCase());
}

/** Gives the key to this binding alone. */
export function rebind(binding: Binding, { code, key }: KeyboardEvent): void {
  const isSame = (name: string): boolean => name === code || name === key.toLowerCase();
  for (const other of bindings)
    if (keysOf(other).some(isSame)) settings.keys[other] = keysOf(other).filter((name) => !isSame(name));
  settings.keys[binding] = [key.length === 1 && key !== ' ' ? key.toLowerCase() : code];
}

export function keyLabel(binding: Binding): string {
  const arrows: Record<string, string> = { ArrowUp: '↑', ArrowDown: '↓', ArrowLeft: '←', ArrowRight: '→' };
  return keysOf(binding)
    .map((name) => arrows[name] ?? capitalised(name.replace(/^Key/, '')))
    .join(' ');
}

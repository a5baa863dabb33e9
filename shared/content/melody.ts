/* Tunes written as letters, in a small part of ABC notation. */
export const noteNames = ['A', 'B', 'C', 'D', 'E', 'F', 'G'] as const;

/** The most notes that a player can play at a time. */
export const longestTune = 32;

export interface Note {
  /** Semitones above middle C, or null for a rest. */
  pitch: number | null;
  beats: number;
}

const semitones: Record<string, number> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };
const note = /([_^]?)([A-Ga-gz])(,?)([1-8]?)/g;

export function notesOf(melody: string): Note[] {
  return [...melody.matchAll(note)].map(([, accidental, letter, low, beats]) => {
    const shift = (accidental === '^' ? 1 : accidental === '_' ? -1 : 0) + (letter! > 'Z' ? 12 : 0) - (low ? 12 : 0);
    return { pitch: letter === 'z' ? null : semitones[letter!.toUpperCase()]! + shift, beats: Number(beats || 1) };
  });
}

export function faultInMelody(melody: string): string | undefined {
  const stray = /[^\s|]/u.exec(melody.replace(note, ''))?.[0];
  return stray && `“${stray}” is no part of a note, and will be passed over. Write notes such as C, ^F, g or E2.`;
}

/** What a player or an author types for a tune: "c, d, e" is "CDE". Undefined if it has any other letter. */
export function plainNotes(typed: string): string | undefined {
  const letters = typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^\p{L}\p{N}#♯♭]/gu, '');
  return /^[A-G]*$/.test(letters) ? letters : undefined;
}

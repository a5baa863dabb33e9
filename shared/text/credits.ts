import { allOf } from '../content/library.ts';
import { mediaKinds } from '../content/records.ts';
import type { Wording } from './wording.ts';

/** What the licences of a game's pictures, sounds and fonts ask to be said, each once. */
export function creditsOf(words: Wording): string[] {
  const credits = mediaKinds.flatMap((kind) => allOf(words.library, kind).map(({ credit }) => credit.trim()));
  return [...new Set([...credits.filter(Boolean), words.say('screen.fonts'), words.say('screen.madeWith')])];
}

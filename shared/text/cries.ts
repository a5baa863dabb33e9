/* A monster's own battle messages. */
import { spellsSpokenOf } from '../content/kinds/monster-powers.ts';
import { alternativesIn, withTags } from '../content/markup.ts';
import { pickedIds } from '../content/picks.ts';
import type { Identity } from '../state/shapes.ts';
import type { Wording } from './wording.ts';

type Cry = 'attack' | 'breath' | 'defend' | 'flee' | 'call';

function messageFor({ library }: Wording, { id, kind }: Identity, cry: Cry | { spell: string }): string {
  const messages = kind === 'monster' ? library.get('monster', id)?.messages : undefined;
  if (!messages || typeof cry === 'string') return messages?.[cry as Cry] ?? '';

  const covers = (spells: string): boolean =>
    spells === '' || pickedIds(library, spellsSpokenOf, spells).includes(cry.spell);
  return messages.spells.find(({ spells, text }) => text.trim() !== '' && covers(spells))?.text ?? '';
}

/** Undefined where the monster has none. `whim` picks among several. */
export function cryOf(
  words: Wording,
  actor: Identity,
  cry: Cry | { spell: string },
  whim: number,
  target?: string,
): string | undefined {
  const messages = alternativesIn(messageFor(words, actor, cry));
  const values = {
    name: words.creature(actor),
    ...(target !== undefined && { target }),
    ...(typeof cry === 'object' && { spell: words.name('spell', cry.spell) }),
  };
  return messages.length > 0 ? withTags(messages[whim % messages.length]!, values) : undefined;
}

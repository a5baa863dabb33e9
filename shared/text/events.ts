import type { GameEvent } from '../state/events.ts';
import { sentence } from './sentences.ts';
import { isSideEvent, sideEventTones } from './sides/events.ts';
import type { Wording } from './wording.ts';

/** How a line should look: the author's own words, a heading, good or bad news, an aside, or a mistake in the game. */
export const tones = ['plain', 'story', 'heading', 'good', 'bad', 'aside', 'fault'] as const;

export interface LogLine {
  text: string;
  tone: (typeof tones)[number];
}

const eventsByTone: Partial<Record<LogLine['tone'], GameEvent['type'][]>> = {
  story: ['printed', 'spoke', 'enteredMap', 'enteredZone'],
  heading: ['roundBegan'],
  good: [
    'won',
    'healed',
    'revived',
    'itemGained',
    'keyGained',
    'goldShared',
    'experienceShared',
    'levelGained',
    'spellLevelGained',
    'spellLearnt',
    'disarmed',
    'joined',
    'chestFound',
    'skillRose',
    'titled',
    'questAdvanced',
    'recognised',
  ],
  bad: [
    'lost',
    'lootRuined',
    'encountered',
    'defeated',
    'trapSprung',
    'defected',
    'levelDrained',
    'aged',
    'restBroken',
  ],
  aside: ['bumped', 'missed', 'replied', 'diceRolled', 'chanceRolled', 'spellEnded', 'nothingHere', 'clock'],
  fault: ['fault'],
};

function toneOf(event: GameEvent): LogLine['tone'] {
  if (isSideEvent(event)) return sideEventTones[event.type];
  if ((event.type === 'damaged' || event.type === 'died') && event.target.kind === 'hero') return 'bad';
  return tones.find((tone) => eventsByTone[tone]?.includes(event.type)) ?? 'plain';
}

/** Undefined for an event that is seen or heard rather than told. */
export function logLine(words: Wording, event: GameEvent): LogLine | undefined {
  const text = sentence(words, event);
  return text === undefined ? undefined : { text, tone: toneOf(event) };
}

export function logLines(words: Wording, events: readonly GameEvent[]): LogLine[] {
  return events.flatMap((event) => logLine(words, event) ?? []);
}

import { isKind } from '../../content/records.ts';
import type { GameEvent } from '../../state/events.ts';
import type { SideEvent } from '../../state/sides/messages.ts';
import type { Wording } from '../wording.ts';

function groupText(words: Wording, { monster, count }: { monster: string; count: number }): string {
  const plural = words.library.get('monster', monster)?.plural.trim();
  if (count > 1 && plural) return words.say('group.plural', { count, name: plural });
  return words.say(count > 1 ? 'group.counted' : 'group.one', { count, name: words.name('monster', monster) });
}

/** Each blank is the name of the record that the event gives under that key. */
function named(words: Wording, event: SideEvent): Record<string, string | number> {
  const values: Record<string, string | number> = {};
  for (const [key, value] of Object.entries(event) as [string, unknown][]) {
    if (typeof value === 'number') values[key] = value;
    else if (typeof value === 'string' && isKind(key)) values[key] = words.name(key, value);
  }
  if ('target' in event) values.target = words.creature(event.target);
  if ('relation' in event) values.relation = words.say(`side.relation.${event.relation}`);
  return values;
}

export const sideEventTones: Record<SideEvent['type'], 'plain' | 'story' | 'good' | 'bad' | 'aside'> = {
  sideTaken: 'story',
  relationChanged: 'story',
  troopsMet: 'story',
  citySeen: 'story',
  garrisonSeen: 'plain',
  cityCaptured: 'good',
  cityGained: 'good',
  cityLost: 'bad',
  cityWasted: 'story',
  raided: 'story',
  posted: 'plain',
  marched: 'plain',
  troopFell: 'bad',
  armyEarned: 'good',
  runestoneFound: 'good',
  runestoneSet: 'good',
  embarked: 'aside',
  landed: 'aside',
  boatGained: 'good',
};

export const isSideEvent = (event: GameEvent): event is SideEvent => Object.hasOwn(sideEventTones, event.type);

export function sideSentence(words: Wording, event: SideEvent): string {
  const values = named(words, event);
  switch (event.type) {
    case 'sideTaken':
      return words.say('event.sideTaken', { side: event.name ?? values.side! });
    case 'relationChanged':
      return words.say(`event.relationChanged.${event.relation}`, values);
    case 'citySeen': {
      const holder = event.isHeld ? 'held' : event.owner === null ? 'free' : 'owned';
      const what = words.say(event.trait === null ? 'event.citySeen.plain' : 'event.citySeen', values);
      return `${what} ${words.say(`event.citySeen.${holder}`, { ...values, side: words.name('side', event.owner ?? '') })}`;
    }
    case 'garrisonSeen':
      return words.say(event.groups.length > 0 ? 'event.garrisonSeen' : 'event.garrisonSeen.none', {
        groups: words.list(event.groups.map((group) => groupText(words, group))),
      });
    case 'cityCaptured':
      return words.say(`event.cityCaptured.${event.deed}`, values);
    case 'raided':
      return words.say(event.isHeld ? 'event.raided.held' : 'event.raided.fell', values);
    default:
      return words.say(`event.${event.type}`, values);
  }
}

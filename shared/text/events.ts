import type { Blow, GameEvent } from '../state/events.ts';
import type { Wording } from './wording.ts';

/** How a line should look: the author's own words, a heading, good or bad news, an aside, or a mistake in the game. */
export const tones = ['plain', 'story', 'heading', 'good', 'bad', 'aside', 'fault'] as const;

export interface LogLine {
  text: string;
  tone: (typeof tones)[number];
}

const mostFacesShown = 200;

function blowValues(words: Wording, { actor, weapon }: Blow): Record<string, string> {
  const source =
    weapon === null
      ? actor.kind === 'monster' && words.library.get('monster', actor.id)
      : words.library.get('item', weapon);
  return { actor: words.creature(actor), verb: source && source.verb.trim() ? source.verb : words.say('event.verb') };
}

function damage(
  words: Wording,
  { target, amount, pool, shielded, blow }: Extract<GameEvent, { type: 'damaged' }>,
): string {
  const values = { target: words.creature(target), amount, pool: words.name('pool', pool).toLowerCase() };
  const isLife = pool === words.library.get('rules', 'rules')?.life;
  const told = blow
    ? words.say('event.blowHit', { ...values, ...blowValues(words, blow) })
    : words.say(isLife ? 'event.damaged' : 'event.drained', values);
  return shielded > 0 ? `${told} ${words.say('event.shielded', { amount: shielded })}` : told;
}

function use(words: Wording, { actor: who, ability, item }: Extract<GameEvent, { type: 'used' }>): string {
  const actor = words.creature(who);
  if (item !== null) return words.say('event.usedItem', { actor, item: words.name('item', item) });
  const isDefence = ability.kind === 'action' && ability.id === words.library.get('rules', 'rules')?.defend;
  const key = isDefence ? 'event.defended' : ability.kind === 'spell' ? 'event.cast' : 'event.acted';
  return words.say(key, { actor, ability: words.name(ability.kind, ability.id) });
}

function sentence(words: Wording, event: GameEvent): string | undefined {
  const target = 'target' in event ? words.creature(event.target) : '';
  switch (event.type) {
    case 'turned':
    case 'teleported':
      return undefined;
    case 'stepped':
      return event.through === 'secret' ? words.say('event.secretDoor') : undefined;
    case 'printed':
      return event.text;
    case 'fault':
      return event.message;
    case 'bumped':
    case 'partyAdvanced':
    case 'escaped':
    case 'escapeFailed':
    case 'won':
    case 'defeated':
    case 'saved':
    case 'died':
    case 'revived':
    case 'summoned':
      return words.say(`event.${event.type}`, { target });
    case 'replied':
      return words.say('event.replied', { text: event.text });
    case 'enteredMap':
      return words.say('event.enteredMap', { map: words.name('map', event.map) });
    case 'encountered':
      return words.say('event.encountered', { groups: words.list(event.groups.map((group) => words.group(group))) });
    case 'roundBegan':
      return words.say(event.turn === 'both' ? 'event.round' : `event.round.${event.turn}`, { round: event.round });
    case 'foesAdvanced':
      return words.say('event.foesAdvanced', { group: words.group(event.group) });
    case 'used':
      return use(words, event);
    case 'hindered':
      return words.say('event.hindered', {
        actor: words.creature(event.actor),
        ability: words.name(event.ability.kind, event.ability.id),
        reason: words.say(`hindrance.${event.hindrance}`),
      });
    case 'missed':
      return event.blow
        ? words.say('event.blowMissed', { target, ...blowValues(words, event.blow) })
        : words.say('event.missed', { target });
    case 'damaged':
      return damage(words, event);
    case 'healed':
      return words.say('event.healed', {
        target,
        amount: event.amount,
        pool: words.name('pool', event.pool).toLowerCase(),
      });
    case 'noRoom':
      return words.say('event.noRoom', { monster: words.name('monster', event.monster) });
    case 'statusGained':
    case 'statusLost':
      return words.say(`event.${event.type}`, { target, status: words.name('status', event.status) });
    case 'tokens':
      return words.say(event.change > 0 ? 'event.tokensGained' : 'event.tokensLost', {
        target,
        amount: Math.abs(event.change),
        token: words.name('token', event.token),
        total: event.total,
      });
    case 'fieldLaid':
    case 'fieldEnded':
    case 'upkeepUnpaid':
      return words.say(`event.${event.type}`, { field: words.name('field', event.field) });
    case 'itemGained':
    case 'itemLost':
    case 'equipped':
    case 'unequipped':
      return words.say(`event.${event.type}`, { who: words.creature(event.who), item: words.name('item', event.item) });
    case 'itemLeft':
      return words.say('event.itemLeft', { item: words.name('item', event.item) });
    case 'goldShared':
    case 'experienceShared':
      return words.say(`event.${event.type}`, { amount: event.each });
    case 'diceRolled':
      return words.say(event.faces.length === 1 ? 'event.die' : 'event.dice', {
        dice: `${event.faces.length}d${event.sides}`,
        faces: event.faces.slice(0, mostFacesShown).join(' + ') + (event.faces.length > mostFacesShown ? ' + …' : ''),
        sum: event.faces.reduce((sum, face) => sum + face, 0),
      });
    case 'chanceRolled':
      return words.say(event.happened ? 'event.chanceHappened' : 'event.chanceFailed', { percent: event.percent });
    case 'result':
      return words.say('event.result', {
        actor: words.creature(event.actor),
        formula: event.formula,
        value: event.value,
      });
  }
}

const eventTones: Partial<Record<GameEvent['type'], LogLine['tone']>> = {
  printed: 'story',
  enteredMap: 'story',
  encountered: 'bad',
  roundBegan: 'heading',
  won: 'good',
  healed: 'good',
  revived: 'good',
  itemGained: 'good',
  goldShared: 'good',
  experienceShared: 'good',
  defeated: 'bad',
  bumped: 'aside',
  missed: 'aside',
  replied: 'aside',
  diceRolled: 'aside',
  chanceRolled: 'aside',
  fault: 'fault',
};

export function logLines(words: Wording, events: readonly GameEvent[]): LogLine[] {
  return events.flatMap((event) => {
    const text = sentence(words, event);
    const isLoss = (event.type === 'damaged' || event.type === 'died') && event.target.kind === 'hero';
    return text === undefined ? [] : [{ text, tone: isLoss ? 'bad' : (eventTones[event.type] ?? 'plain') }];
  });
}

import { spellBehind } from '../state/abilities.ts';
import type { Blow, GameEvent } from '../state/events.ts';
import { cryOf } from './cries.ts';
import { itemFacts } from './items.ts';
import { isSideEvent, sideSentence } from './sides/events.ts';
import type { Wording } from './wording.ts';

type EventOf<Type> = Extract<GameEvent, { type: Type }>;

const mostFacesShown = 200;

function blowValues(words: Wording, { actor, weapon, ranged }: Blow): Record<'actor' | 'verb' | 'hitVerb', string> {
  const item = weapon === null ? undefined : words.library.get('item', weapon);
  const monster = actor.kind === 'monster' ? words.library.get('monster', actor.id) : undefined;
  const verb = (item ?? (ranged ? monster?.ranged : monster))?.verb.trim();
  return {
    actor: words.creature(actor),
    verb: verb || words.say(`verb.${(!ranged && monster?.style) || 'attacks'}`),
    hitVerb: item?.hitVerb.trim() ?? '',
  };
}

function damage(words: Wording, { target, amount, pool, shielded, blow }: EventOf<'damaged'>): string {
  const values = { target: words.creature(target), amount, pool: words.name('pool', pool).toLowerCase() };
  const isLife = pool === words.library.get('rules', 'rules')?.life;
  const struck = blow && !blow.isTold && blowValues(words, blow);
  const told = struck
    ? words.say(struck.hitVerb ? 'event.blowCuts' : 'event.blowHit', { ...values, ...struck })
    : words.say(isLife ? 'event.damaged' : 'event.drained', values);
  return shielded > 0 ? `${told} ${words.say('event.shielded', { amount: shielded })}` : told;
}

function use(words: Wording, event: EventOf<'used'>): string | undefined {
  const {
    actor,
    ability,
    whim,
    targets: [first, second],
  } = event;
  const { library } = words;
  const one = first ? words.creature(first) : '';
  const target = second ? words.say('event.andTheRest', { target: one }) : one;
  if (ability.kind === 'breath')
    return cryOf(words, actor, 'breath', whim) ?? words.say('event.breathed', { actor: words.creature(actor) });
  if (actor.kind === 'monster' && ability.kind === 'action' && ability.id === library.get('rules', 'rules')?.defend)
    return cryOf(words, actor, 'defend', whim);
  const spell = spellBehind(library, ability);
  const cry = spell && !event.item ? cryOf(words, actor, { spell: spell.id }, whim, target) : undefined;
  const phrase = ability.kind === 'spell' && first ? spell?.phrase.trim() : undefined;
  return cry ?? (phrase ? `${deed(words, event)} ${phrase.replace(/\{target\}/gi, () => target)}` : deed(words, event));
}

function deed(words: Wording, { actor: who, ability: key, item }: EventOf<'used'>): string {
  const values = { actor: words.creature(who), ability: words.ability(key) };
  if (item) return words.say('event.usedItem', { ...values, item: words.item(item) });
  if (key.kind === 'action')
    return words.say(key.id === words.library.get('rules', 'rules')?.defend ? 'event.defended' : 'event.acted', values);
  const ranged = key.kind === 'monster' ? words.library.get('monster', key.id)?.ranged : undefined;
  const verb = ranged?.verb.trim();
  if (ranged?.kind === 'group')
    return words.say('event.assailed', { ...values, verb: verb || words.say('verb.attacks') });
  if (verb) return words.say('event.phrase', { ...values, verb });
  return words.say(key.kind === 'song' ? 'event.sang' : 'event.cast', values);
}

function levelGained(words: Wording, { target, level, gains }: EventOf<'levelGained'>): string {
  const each = gains.map(({ stat, amount }) =>
    words.say('event.gain', { stat: words.stat(stat), amount: words.signed(amount) }),
  );
  const reached = words.say('event.levelGained', { target: words.creature(target), level });
  return each.length > 0 ? `${reached} ${words.say('event.gains', { gains: words.list(each) })}` : reached;
}

/** Undefined for an event that is seen or heard rather than told. */
export function sentence(words: Wording, event: GameEvent): string | undefined {
  if (isSideEvent(event)) return sideSentence(words, event);
  const target = 'target' in event && event.target ? words.creature(event.target) : '';
  switch (event.type) {
    case 'turned':
    case 'spun':
    case 'teleported':
    case 'logCleared':
    case 'saveOffered':
    case 'sound':
      return undefined;
    case 'stepped':
      return event.through === 'secret' ? words.say('event.secretDoor') : undefined;
    case 'bumped':
      return words.say(`event.bumped.${event.into}`);
    case 'printed':
      return event.text;
    case 'spoke':
      return event.speaker.trim() ? words.say('event.spoke', { speaker: event.speaker, text: event.text }) : event.text;
    case 'fault':
      return event.message;
    case 'replied':
      return words.say('event.replied', { text: event.text });
    case 'clock':
      return words.clock(event.day, event.hour);
    case 'enteredMap':
      return words.say('event.enteredMap', { map: words.name('map', event.map) });
    case 'enteredZone':
      return words.say(`event.zone.${event.zone}`);
    case 'doorsFound':
      return words.say(event.count > 0 ? 'event.doorsFound' : 'event.noDoorsFound', { count: event.count });
    case 'encountered':
      return words.say('event.encountered', { groups: words.list(event.groups.map((group) => words.group(group))) });
    case 'roundBegan':
      return words.say(event.turn === 'both' ? 'event.round' : `event.round.${event.turn}`, { round: event.round });
    case 'foesAdvanced':
    case 'groupMoved':
      return words.say(`event.${event.type}`, { group: words.group(event.group) });
    case 'used':
      return use(words, event);
    case 'cried': {
      const { actor, cry, whim } = event;
      return (
        cryOf(words, actor, cry, whim, target) ??
        words.say(`event.cried.${cry}`, { actor: words.creature(actor), target })
      );
    }
    case 'recognised':
      return words.say('event.recognised', {
        before: words.headcount(event.group),
        after: words.headcount({ ...event.group, monster: { ...event.group.monster, unknown: false } }),
      });
    case 'verse':
      return words.say(event.turn === 1 ? 'event.verse.first' : 'event.verse', {
        actor: words.creature(event.actor),
        song: words.name('song', event.song),
        instrument: words.item(event.instrument),
        turn: event.turn,
        length: event.length,
      });
    case 'songLearnt':
      return words.say('event.songLearnt', { song: words.name('song', event.song) });
    case 'songFinished':
    case 'songBroken':
      return words.say(event.type === 'songBroken' ? `event.songBroken.${event.by}` : 'event.songFinished', {
        actor: words.creature(event.actor),
        song: words.name('song', event.song),
      });
    case 'notesPlayed':
      return words.say('event.notesPlayed', {
        actor: words.creature(event.actor),
        notes: [...event.notes].join(' '),
        instrument: words.item(event.instrument),
      });
    case 'skillRose':
      return words.say('event.skillRose', {
        target,
        rank: words.rank(event.rank),
        skill: words.name('skill', event.skill),
      });
    case 'titled':
      return words.say('event.titled', { target, title: event.title });
    case 'questAdvanced': {
      const { outcome = 'open', text = '' } = words.library.get('quest', event.quest)?.stages[event.stage - 1] ?? {};
      return words.say(`event.quest.${outcome}`, { quest: words.name('quest', event.quest), text });
    }
    case 'inspected':
      return event.trap === null
        ? words.say('event.foundNoTrap', { target })
        : words.say('event.foundTrap', { target, trap: words.name('trap', event.trap) });
    case 'spellEnded':
      return words.say('event.spellEnded', { ability: words.ability(event.ability) });
    case 'hindered':
      return words.say('event.hindered', {
        actor: words.creature(event.actor),
        ability: words.ability(event.ability),
        reason: words.say(`hindrance.${event.hindrance}`),
      });
    case 'missed':
      return event.blow && !event.blow.isTold
        ? words.say('event.blowMissed', { target, ...blowValues(words, event.blow) })
        : words.say('event.missed', { target });
    case 'damaged':
      return damage(words, event);
    case 'healed':
      return words.say(event.amount > 0 ? 'event.healed' : 'event.unhealed', {
        target,
        amount: event.amount,
        pool: words.name('pool', event.pool).toLowerCase(),
      });
    case 'noRoom':
      return words.say('event.noRoom', { monster: words.name('monster', event.monster) });
    case 'statusGained':
    case 'statusLost': {
      const verb = words.library
        .get('status', event.status)
        ?.[event.type === 'statusGained' ? 'gained' : 'lost'].trim();
      return verb
        ? words.say('event.phrase', { actor: target, verb })
        : words.say(`event.${event.type}`, { target, status: words.name('status', event.status) });
    }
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
    case 'itemDrained':
      return words.say(`event.${event.type}`, { who: words.creature(event.who), item: words.item(event) });
    case 'itemLeft':
    case 'keyGained':
    case 'keyLost':
    case 'identified':
      return words.say(`event.${event.type}`, { item: words.item(event), facts: itemFacts(words, event).join(' ') });
    case 'goldShared':
    case 'experienceShared':
    case 'goldPaid':
    case 'goldReceived':
      return words.say(`event.${event.type}`, { amount: event.amount });
    case 'levelGained':
      return levelGained(words, event);
    case 'spellLevelGained':
      return words.say('event.spellLevelGained', {
        target,
        level: event.level,
        school: words.name('skill', event.school),
      });
    case 'classChanged':
      return words.say('event.classChanged', { target, class: words.name('class', event.class) });
    case 'spellLearnt':
      return words.say('event.spellLearnt', { target, spell: words.name('spell', event.spell) });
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
    default:
      return words.say(`event.${event.type}`, { target });
  }
}

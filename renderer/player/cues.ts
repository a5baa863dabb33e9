/* What is heard and seen of an event, besides its line in the log. */
import type { Library } from '#shared/content/library.ts';
import type { RecordOf } from '#shared/content/records.ts';
import type { Session } from '#shared/engine/session.ts';
import { isInZone } from '#shared/rules/surroundings.ts';
import { spellBehind } from '#shared/state/abilities.ts';
import type { GameEvent } from '#shared/state/events.ts';
import { creatureByUid } from '#shared/state/state.ts';
import type { Wording } from '#shared/text/wording.ts';

type SoundRole = keyof RecordOf<'game'>['sounds'];

/** A number, a word or an icon that flashes over one creature or, for none, over the whole view. */
export interface Flash {
  key: number;
  /** A member's number, or that of a group of foes. */
  on: number;
  kind: 'hit' | 'heal' | 'miss' | 'spell' | 'lunge';
  text?: string;
  colour?: string;
  icon?: string | null;
}

const roles: Partial<Record<GameEvent['type'], SoundRole>> = {
  bumped: 'bump',
  encountered: 'alarm',
  missed: 'miss',
  died: 'death',
  healed: 'heal',
  goldShared: 'gold',
  goldPaid: 'gold',
  goldReceived: 'gold',
  levelGained: 'level',
  spellLevelGained: 'level',
  chestOpened: 'chest',
  trapSprung: 'trap',
  teleported: 'teleport',
};

export function soundOf(
  library: Library,
  event: GameEvent,
  isMember: (uid: number) => boolean,
): string | null | undefined {
  const game = library.get('game', 'game');
  switch (event.type) {
    case 'sound':
      return event.sound;
    case 'won':
      return game?.music.victory;
    case 'stepped':
      return game?.sounds[event.through === 'open' ? 'step' : 'door'];
    case 'damaged':
      return game?.sounds[isMember(event.target.uid) ? 'hurt' : 'hit'];
    case 'used': {
      const spell = spellBehind(library, event.ability);
      return spell
        ? (spell.sound ?? game?.sounds.spell)
        : event.ability.fighting
          ? library.get('song', event.ability.id)?.tune
          : null;
    }
    default:
      return roles[event.type] && game?.sounds[roles[event.type]!];
  }
}

/** `placeOf` gives the number under which a creature is shown. */
export function flashesOf(words: Wording, event: GameEvent, placeOf: (uid: number) => number): Omit<Flash, 'key'>[] {
  const { library } = words;
  const lunge = 'blow' in event && event.blow ? [{ on: placeOf(event.blow.actor.uid), kind: 'lunge' as const }] : [];
  switch (event.type) {
    case 'damaged':
      return [
        ...lunge,
        {
          on: placeOf(event.target.uid),
          kind: 'hit',
          text: words.number(event.amount),
          colour: library.get('element', event.element ?? '')?.colour,
        },
      ];
    case 'missed':
      return [...lunge, { on: placeOf(event.target.uid), kind: 'miss', text: words.say('screen.miss') }];
    case 'healed':
      return event.amount > 0
        ? [{ on: placeOf(event.target.uid), kind: 'heal', text: words.signed(event.amount) }]
        : [];
    case 'used': {
      const spell = spellBehind(library, event.ability);
      const { kind, id } = event.ability;
      const breath =
        kind === 'monster' || kind === 'breath'
          ? library.get('monster', id)?.[kind === 'breath' ? 'breath' : 'ranged']
          : undefined;
      const element = spell?.effects.find((effect) => effect.type === 'damage')?.element ?? breath?.element;
      const colour = library.get('element', element ?? '')?.colour ?? '#b8d8ff';
      const burst = spell || breath ? [{ on: 0, kind: 'spell' as const, icon: spell?.picture, colour }] : [];
      return [{ on: placeOf(event.actor.uid), kind: 'lunge' }, ...burst];
    }
    default:
      return [];
  }
}

export function musicFor({ run, state, game, prompt }: Session): string | null {
  const { music } = game.settings;
  if (prompt.type === 'over') return prompt.won ? music.title : music.defeat;
  if (isInZone(run, 'silent')) return null;
  const performed = game.library.get('song', state.performances.at(-1)?.song ?? '');
  if (performed && (performed.tune !== null || performed.performance.melody.trim()))
    return performed.performance.melody.trim() ? null : performed.tune;
  const fight = state.frames.find((frame) => frame.type === 'combat');
  const { music: choice = 'usual', tune = null } = game.library.get('monster', fight?.theme ?? '') ?? {};
  if (fight?.music) return fight.music;
  if (fight && choice !== 'unchanged') return { usual: music.battle, own: tune, none: null }[choice];
  const song = state.spells.find(({ ability }) => ability.kind === 'song');
  return (
    game.library.get('song', song?.ability.id ?? '')?.tune ??
    state.world.music ??
    game.library.get('map', state.world.map)?.music ??
    null
  );
}

/** The sound of one note on this item. */
export function voiceOf(library: Library, item: string): string | null {
  return library.get('instrument', library.get('item', item)?.instrument ?? '')?.note ?? null;
}

/** The latest song that is being performed, with the sound of the instrument in hand. */
export function melodyFor({ state, game: { library } }: Session): [voice: string | null, melody: string] {
  const { performer = 0, instrument, song = '' } = state.performances.at(-1) ?? {};
  const item = creatureByUid(state, performer)?.items.find(({ uid }) => uid === instrument);
  return [voiceOf(library, item?.id ?? ''), library.get('song', song)?.performance.melody ?? ''];
}

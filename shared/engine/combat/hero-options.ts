/* What a hero could do in a fight, sorted by use. Listing it afresh each round would take a third of a simulation's time. */
import { isMissile, typeOf } from '../../rules/equipment.ts';
import { actionsOf, songsOf, spellsOf, usesOf } from '../../rules/repertoire.ts';
import type { Use } from '../../rules/repertoire.ts';
import type { Run } from '../../rules/run.ts';
import { isHostile } from '../../rules/targeting.ts';
import type { CompiledEffect } from '../../state/compiled.ts';
import type { Game } from '../../state/game.ts';
import type { Identity } from '../../state/shapes.ts';
import { classOf } from '../../state/state.ts';
import type { Creature } from '../../state/state.ts';

/** A way to do harm, with its mean damage as last worked out. */
export interface Strike {
  use: Use;
  /** The hero's stats for as long as these figures hold against any foe, or else null. */
  holdsFor: Creature['stats'] | null;
  times: number;
  damage: number;
}

const strikeWith = (use: Use): Strike => ({ use, holdsFor: null, times: 0, damage: 0 });

export interface HeroOptions {
  blows: Strike[];
  /** With the place of each missile in the pack. */
  shots: { strike: Strike; place: number }[];
  cures: Use[];
  songs: Use[];
  preparations: Use[];
  defences: Use[];
}

interface Remembered {
  options: HeroOptions;
  /** All that the lists follow from. */
  game: Game;
  stats: Creature['stats'];
  calling: string | null;
  level: number;
  spells: readonly string[];
  songs: readonly string[];
  /** By uid. */
  items: readonly number[];
}

const remembered = new WeakMap<Identity, Remembered>();

const has = ({ ability, tier }: Use, type: CompiledEffect['type']): boolean =>
  ability.tiers[tier]!.effects.some((effect) => effect.type === type);

/** A song or a spell that arms the party, or a class's own preparation, such as hiding. */
function isPreparation(run: Run, use: Use): boolean {
  const { ability } = use;
  if (isHostile(ability) || ability.key.id === run.game.rules.defend) return false;
  return ability.type === 'class' && ability.key.kind === 'action'
    ? ability.cooldown.blank
    : ability.target === 'allies' && has(use, 'modify');
}

const isBlow = (use: Use): boolean =>
  isHostile(use.ability) && (!use.ability.tiers[use.tier]!.damage.blank || has(use, 'damage'));

function listOptions(run: Run, hero: Creature): HeroOptions {
  const uses = [...actionsOf(run, hero), ...spellsOf(run, hero), ...songsOf(run, hero)];
  return {
    blows: uses.filter(isBlow).map(strikeWith),
    shots: hero.items.flatMap((item, place) =>
      isMissile(typeOf(run, item))
        ? usesOf(hero, run.game.action(run.game.rules.shoot ?? ''), item).map((use) => ({
            strike: strikeWith(use),
            place,
          }))
        : [],
    ),
    cures: uses.filter((use) => !isHostile(use.ability) && has(use, 'heal')),
    songs: uses.filter(
      ({ ability: { performance } }) => performance?.listeners === 'foes' && performance.effects.length > 0,
    ),
    preparations: uses.filter((use) => isPreparation(run, use)),
    defences: usesOf(hero, run.game.action(run.game.rules.defend ?? '')).reverse(),
  };
}

function stillHolds(
  { stats, calling, level, spells, songs, items }: Remembered,
  { game }: Run,
  hero: Creature,
): boolean {
  if (spells !== hero.past.spells || songs !== hero.past.songs || items.length !== hero.items.length) return false;
  for (let place = 0; place < items.length; place++) if (hero.items[place]!.uid !== items[place]) return false;
  return (
    stats === hero.stats ||
    (game.layout.skillSlots.every((slot) => hero.stats[slot] === stats[slot]) &&
      level === hero.own[game.layout.level] &&
      calling === classOf(hero))
  );
}

export function optionsOfHero(run: Run, hero: Creature): HeroOptions {
  const { game } = run;
  const known = remembered.get(hero.who);
  if (known?.game === game && stillHolds(known, run, hero)) {
    // Each simulated battle has its own copy of the pack.
    for (const { strike, place } of known.options.shots) strike.use.item = hero.items[place];
    return known.options;
  }
  const options = listOptions(run, hero);
  remembered.set(hero.who, {
    game,
    options,
    stats: hero.stats,
    calling: classOf(hero),
    level: hero.own[game.layout.level]!,
    spells: hero.past.spells,
    songs: hero.past.songs,
    items: hero.items.map(({ uid }) => uid),
  });
  return options;
}

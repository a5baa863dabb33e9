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

export interface HeroOptions {
  blows: Use[];
  cures: Use[];
  songs: Use[];
  preparations: Use[];
  defences: Use[];
  hasMissiles: boolean;
}

interface Remembered {
  options: HeroOptions;
  /** All that the lists follow from. */
  game: Game;
  skills: number[];
  calling: string | null;
  level: number;
  spells: readonly string[];
  songs: readonly string[];
  items: readonly string[];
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
    blows: uses.filter(isBlow),
    cures: uses.filter((use) => !isHostile(use.ability) && has(use, 'heal')),
    songs: uses.filter(
      ({ ability: { performance } }) => performance?.listeners === 'foes' && performance.effects.length > 0,
    ),
    preparations: uses.filter((use) => isPreparation(run, use)),
    defences: usesOf(hero, run.game.action(run.game.rules.defend ?? '')).reverse(),
    hasMissiles: hero.items.some((item) => isMissile(typeOf(run, item))),
  };
}

function stillHolds(
  { skills, calling, level, spells, songs, items }: Remembered,
  { game }: Run,
  hero: Creature,
): boolean {
  const { skillSlots } = game.layout;
  for (let index = 0; index < skillSlots.length; index++)
    if (hero.stats[skillSlots[index]!] !== skills[index]) return false;
  return (
    items.length === hero.items.length &&
    hero.items.every(({ id }, place) => id === items[place]) &&
    spells === hero.past.spells &&
    songs === hero.past.songs &&
    level === hero.own[game.layout.level] &&
    calling === classOf(hero)
  );
}

export function optionsOfHero(run: Run, hero: Creature): HeroOptions {
  const { game } = run;

  const known = remembered.get(hero.who);
  if (known?.game === game && stillHolds(known, run, hero)) return known.options;
  const options = listOptions(run, hero);
  const skills = game.layout.skillSlots.map((slot) => hero.stats[slot]!);
  remembered.set(hero.who, {
    game,
    options,
    skills,
    calling: classOf(hero),
    level: hero.own[game.layout.level]!,
    spells: hero.past.spells,
    songs: hero.past.songs,
    items: hero.items.map(({ id }) => id),
  });
  return options;
}

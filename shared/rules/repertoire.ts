import { normalName } from '../formula/suggest.ts';
import { isSpell } from '../state/abilities.ts';
import type { Ability, Performed } from '../state/compiled.ts';
import type { Cost, Hindrance } from '../state/prompt.ts';
import type { Carried } from '../state/shapes.ts';
import { canAct, classOf, restraint } from '../state/state.ts';
import type { Creature } from '../state/state.ts';
import { canPay, costsFor } from './costs.ts';
import { chargesLeft, equippedOf, isEquipment, isMissile, suitsClass, typeOf } from './equipment.ts';
import { instrumentFor, isOfferedSong, kindOfInstrument } from './instruments.ts';
import { Context } from './run.ts';
import type { Run } from './run.ts';
import { isInZone } from './surroundings.ts';

/** One way in which a creature might use an ability. */
export interface Use {
  ability: Ability;
  tier: number;
  item?: Carried;
  /** Takes no skill and costs nothing, as with a monster's own spell. */
  innate?: boolean;
  /** Aimed at the side that it is not meant for. */
  crossed?: boolean;
}

const isShot = (run: Run, { ability, item }: Use): boolean =>
  item !== undefined && ability.withWeapon && isMissile(typeOf(run, item));

export function contextFor(run: Run, actor: Creature, use: Use): Context {
  const { ability, tier, item } = use;
  const context = new Context(run, actor);
  context.ability = ability;
  context.tier = tier;
  context.weapon = ability.weapon;
  if (item && isShot(run, use)) {
    const missile = run.game.heldWeapon(item.id, item.tier);
    const bow = typeOf(run, item) === 'arrow' ? equippedOf(run, actor, 'bow') : undefined;
    context.weapon = bow ? { ...missile, hit: missile.hit + run.game.heldWeapon(bow.id, bow.tier).hit } : missile;
  }
  return context;
}

/** A spell in an item draws on the item, not on whoever holds it. */
function isFree({ ability, item, innate }: Use): boolean {
  return innate === true || (item !== undefined && ability.key.kind === 'spell');
}

function meetsFilters(actor: Creature, { key, tiers }: Ability, tier: number): boolean {
  const requires = tiers[tier]?.requires;
  if (!requires) return false;
  for (let index = 0; index < requires.length; index++) {
    const { slot, least } = requires[index]!;
    if ((slot < 0 ? 0 : actor.stats[slot]!) < least) return key.kind === 'spell' && actor.past.spells.includes(key.id);
  }
  return true;
}

export function costsOfUse(run: Run, actor: Creature, use: Use): Cost[] {
  const tier = use.ability.tiers[use.tier];
  if (!tier?.costs.length || isFree(use)) return [];
  const isUsual = (actor.restraints & restraint.changesCosts) === 0;
  if (isUsual && tier.usualCosts) return tier.usualCosts;
  const costs = costsFor(contextFor(run, actor, use), tier.costs);
  if (isUsual && tier.costs.every(({ amount }) => amount.constant !== undefined)) tier.usualCosts = costs;
  return costs;
}

/** Missiles and figurines are used straight from the pack. */
export function itemHindrance(run: Run, actor: Creature, item: Carried): Hindrance | undefined {
  const type = typeOf(run, item);
  if (!suitsClass(run, actor, item.id)) return 'class';
  if (!item.equipped && isEquipment(run, item.id) && !isMissile(type) && type !== 'figurine') return 'unequipped';
  return chargesLeft(run, item) === 0 ? 'spent' : undefined;
}

const knowsSpell = ({ game }: Run, actor: Creature, id: string): boolean => {
  const spell = game.spell(id);
  return spell !== undefined && (spell.secret ? actor.past.spells.includes(id) : meetsFilters(actor, spell, 0));
};

function hindranceToSong(run: Run, actor: Creature, song: Performed, item: Carried | undefined): Hindrance | undefined {
  if (song.spell !== null && run.game.rules.songsNeedSpells && !knowsSpell(run, actor, song.spell))
    return 'spellUnknown';
  if (!instrumentFor(run, actor, song, item)) return item ? 'notOnThis' : 'wrongInstrument';
  return actor.restraints & restraint.cannotCast || isInZone(run, 'silent') ? 'silence' : undefined;
}

function isResting({ state }: Run, { past: { readyAt } }: Creature, { key }: Ability): boolean {
  return Object.hasOwn(readyAt, key.id) && readyAt[key.id]! > state.world.time;
}

/** An instrument need not be equipped for that, and it spends no charge. */
export function isImprovised(run: Run, { ability, item }: Use): boolean {
  return (
    item !== undefined &&
    ability.key.kind === 'action' &&
    run.game.get('instrument', kindOfInstrument(run, item))?.improvising === ability.key.id
  );
}

/** Why the creature cannot do this now, wherever its target may be. */
export function hindranceTo(run: Run, actor: Creature, use: Use): Hindrance | undefined {
  const { ability, tier, item } = use;
  const isMagic = ability.type === 'magical';
  if (!canAct(actor) || (isMagic && !item && actor.restraints & restraint.cannotCast)) return 'restrained';
  if (isMagic && isSpell(ability) && isInZone(run, 'antiMagic')) return 'antiMagic';
  if (ability.performance) return hindranceToSong(run, actor, ability.performance, item);
  if (!ability.cooldown.blank && isResting(run, actor, ability)) return 'resting';
  if (ability.key.kind === 'song' && !use.innate) {
    if (!equippedOf(run, actor, 'instrument')) return 'noInstrument';
    if (isInZone(run, 'silent')) return 'silence';
  }
  if (item && !isImprovised(run, use)) {
    const hindrance = itemHindrance(run, actor, item);
    if (hindrance) return hindrance;
    const bow = equippedOf(run, actor, 'bow');
    if (isShot(run, use) && typeOf(run, item) === 'arrow' && (!bow || chargesLeft(run, bow) === 0)) return 'noBow';
  }
  if (isFree(use)) return undefined;
  if (!meetsFilters(actor, ability, tier)) return 'unskilled';
  return ability.tiers[tier]!.costs.length === 0 || canPay(run, actor, costsOfUse(run, actor, use))
    ? undefined
    : 'cost';
}

export function usesOf(actor: Creature, ability: Ability | undefined, item?: Carried): Use[] {
  if (!ability || ability.type === 'roll') return [];
  const uses: Use[] = [];
  for (let tier = 0; tier < ability.tiers.length; tier++)
    if (meetsFilters(actor, ability, tier)) uses.push({ ability, tier, item });
  return uses;
}

/** The plain attack, shot or defence, at the highest tier that the creature can use. */
export function basicUse(
  run: Run,
  actor: Creature,
  role: 'attack' | 'defend' | 'shoot',
  item?: Carried,
): Use | undefined {
  const id = run.game.rules[role];
  const uses = usesOf(actor, id === null ? undefined : run.game.action(id), item);
  return uses.length > 1 ? (uses.findLast((use) => !hindranceTo(run, actor, use)) ?? uses[0]) : uses[0];
}

/** Without the secret ones that it has not found. */
export function spellsOf({ game }: Run, actor: Creature): Use[] {
  const found = actor.past.spells.flatMap((id) => game.spell(id) ?? []);
  const open = game
    .schools()
    .flatMap(({ slot, spells }) => (actor.stats[slot]! > 0 ? spells.filter(({ secret }) => !secret) : []));
  return [...new Set([...open, ...found])].flatMap((spell) => usesOf(actor, spell));
}

export function isCaster({ game }: Run, actor: Creature): boolean {
  return actor.past.spells.length > 0 || game.schools().some(({ slot }) => actor.stats[slot]! > 0);
}

export function spellByCode({ game }: Run, actor: Creature, code: string): Use | undefined {
  const wanted = normalName(code);
  const spells = [
    ...game.schools().flatMap((school) => school.spells),
    ...actor.past.spells.flatMap((id) => game.spell(id) ?? []),
  ];
  const matching = spells.filter(({ key }) => normalName(game.get('spell', key.id)?.code ?? '') === wanted);
  return wanted === '' ? undefined : matching.flatMap((spell) => usesOf(actor, spell))[0];
}

/** With `instrument`, the performed ones as they would be played on that. */
export function songsOf(run: Run, actor: Creature, instrument?: Carried): Use[] {
  return run.game.library.list('song').flatMap(({ id }) => {
    const ability = run.game.ability({ kind: 'song', id, fighting: run.state.round > 0 })!;
    if (ability.secret && !actor.past.songs.includes(id)) return [];
    if (ability.performance) return isOfferedSong(run, actor, ability) ? [{ ability, tier: 0, item: instrument }] : [];
    return instrument ? [] : usesOf(actor, ability);
  });
}

export function actionsOf({ game }: Run, actor: Creature): Use[] {
  const { actions = [], techniques = [] } = game.get('class', classOf(actor)) ?? {};
  const learnt = techniques.flatMap(({ level, action }) => (level <= actor.own[game.layout.level]! ? [action] : []));
  const own = [...actions, ...learnt].map((id) => (id === null ? undefined : game.action(id)));
  return [...new Set([...own, ...game.openActions()])].flatMap((action) => usesOf(actor, action));
}

export function shotsOf(run: Run, actor: Creature): Use[] {
  const shots: Use[] = [];
  for (const item of actor.items) {
    const shot = isMissile(typeOf(run, item)) && basicUse(run, actor, 'shoot', item);
    if (shot) shots.push(shot);
  }
  return shots;
}

export function itemUsesOf(run: Run, actor: Creature): Use[] {
  const { game, state } = run;
  const powers = [...actor.items, ...state.keys].flatMap((item) => {
    const { spell, action } = game.get('item', item.id) ?? {};
    const cast = spell ? game.spell(spell) : undefined;
    return [
      ...(cast ? [{ ability: cast, tier: 0, item }] : []),
      ...usesOf(actor, action ? game.action(action) : undefined, item),
    ];
  });
  return [...powers, ...shotsOf(run, actor)];
}

/** The items that start a special when they are used. */
export function itemSpecialsOf({ game, state }: Run, actor: Creature): Carried[] {
  return [...actor.items, ...state.keys].filter(({ id }) => game.get('item', id)?.special);
}

export function teach(run: Run, pupil: Creature, spell: string): void {
  if (pupil.past.spells.includes(spell)) return;
  pupil.past = { ...pupil.past, spells: [...pupil.past.spells, spell] };
  run.events?.push({ type: 'spellLearnt', target: pupil.who, spell });
}

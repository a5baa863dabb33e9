/* Performed songs, which go on for several turns and are rolled for anew by each listener in each. */
import type { Ability, Performed } from '../state/compiled.ts';
import type { Interruption } from '../state/events.ts';
import type { Carried } from '../state/shapes.ts';
import { canAct, creatureByUid, hasOwnMind, opponentsIn, petsOf, restraint } from '../state/state.ts';
import type { Creature } from '../state/state.ts';
import { runEffects } from './effects.ts';
import { equippedOf, nameOf } from './equipment.ts';
import { instrumentFor, kindOfInstrument } from './instruments.ts';
import { interrupt, performanceOf } from './interruptions.ts';
import { practise } from './practice.ts';
import type { Use } from './repertoire.ts';
import { standingAgainstEffect } from './resistances.ts';
import { Context } from './run.ts';
import type { Run } from './run.ts';
import { isInZone } from './surroundings.ts';

/** From this rank a song spares the party's pets. */
const skilled = 2;

function stageFor(run: Run, performer: Creature, ability: Ability, instrument: Carried): Context {
  const kind = kindOfInstrument(run, instrument);
  const context = new Context(run, performer);
  context.ability = ability;
  context.playing = {
    preferred: Number(kind === ability.performance!.preferred),
    hampered: Number(
      run.game.get('instrument', kind)?.twoHanded === true && equippedOf(run, performer, 'shield') !== undefined,
    ),
    chorus: run.state.performances.filter(
      (each) => each.song === ability.key.id && each.performer !== performer.who.uid,
    ).length,
  };
  return context;
}

function isDeaf({ game }: Run, { who }: Creature): boolean {
  const monster = game.get('monster', who.id);
  return monster?.deaf === true || game.get('monstertype', monster?.type ?? null)?.deaf === true;
}

/** The foes that a song by this performer would reach. */
export function audienceOf(run: Run, performer: Creature, ability: Ability): Creature[] {
  const context = new Context(run, performer);
  context.ability = ability;
  const reach = context.value(ability.performance!.reach);
  return run.state.groups
    .flatMap((group) => (group.side === 'foes' && group.distance <= reach ? opponentsIn(group) : []))
    .filter((foe) => !isDeaf(run, foe));
}

function sway(
  context: Context,
  { sways, effects }: Performed,
  listeners: readonly Creature[],
  isWelcome = false,
): void {
  let group = -1;
  for (const listener of listeners) {
    context.aimAt(listener);
    const isWeak = effects.some((effect) => standingAgainstEffect(context, listener, effect) < 0);
    if (isWelcome || isWeak || context.passes(sways)) {
      runEffects(context, effects, group === listener.group);
      group = listener.group;
    } else context.run.events?.push({ type: 'saved', target: listener.who });
  }
}

function hindrance(run: Run, performer: Creature): Interruption | undefined {
  if (!canAct(performer) || !hasOwnMind(performer)) return 'restraint';
  return performer.restraints & restraint.cannotCast || isInZone(run, 'silent') ? 'silence' : undefined;
}

/** One turn of the creature's song, unless it has had this round's. */
export function playVerse(run: Run, performer: Creature): void {
  const { state, game } = run;
  const performance = performanceOf(state, performer);
  if (!performance) return;
  const ability = game.ability({ kind: 'song', id: performance.song });
  const instrument = performer.items.find(({ uid }) => uid === performance.instrument);
  const song = ability?.performance;
  const by = hindrance(run, performer);
  if (by || !song || !instrument) return interrupt(run, performer, by ?? 'instrument');
  if (performance.lastPlayed === state.world.time) return;

  performance.lastPlayed = state.world.time;
  const turn = ++performance.turns;
  run.events?.push({
    type: 'verse',
    actor: performer.who,
    song: performance.song,
    instrument: nameOf(instrument),
    turn,
    length: song.length,
  });
  const context = stageFor(run, performer, ability, instrument);
  const pets = petsOf(state).filter((pet) => !isDeaf(run, pet));
  if (song.listeners === 'pets') sway(context, song, pets, song.sways.blank);
  else {
    sway(context, song, audienceOf(run, performer, ability));
    context.mildness = context.power = game.rules.petsSuffer / 100;
    if ((performer.stats[song.rankSlot] ?? 0) < skilled) sway(context, song, pets);
  }
  if (turn < song.length || performanceOf(state, performer) !== performance) return;
  state.performances = state.performances.filter((each) => each !== performance);
  run.events?.push({ type: 'songFinished', actor: performer.who, song: performance.song });
  practise(run, performer, ability.skillSlot);
}

export function beginPerformance(run: Run, performer: Creature, { ability, item }: Use): void {
  const instrument = instrumentFor(run, performer, ability.performance!, item)!;
  const song = ability.key.id;
  if (!stageFor(run, performer, ability, instrument).passes(ability.performance!.begins)) {
    run.events?.push({ type: 'songBroken', actor: performer.who, song, by: 'fumble' });
    return;
  }
  run.state.performances = [
    ...run.state.performances,
    { performer: performer.who.uid, song, instrument: instrument.uid, turns: 0, lastPlayed: -1 },
  ];
  playVerse(run, performer);
}

/** At a round's end, for those who had no turn in it, as when the party walks or advances. */
export function playOn(run: Run): void {
  const { state } = run;
  for (const performance of state.performances) {
    const performer = creatureByUid(state, performance.performer);
    if (performer) playVerse(run, performer);
    else state.performances = state.performances.filter((each) => each !== performance);
  }
}

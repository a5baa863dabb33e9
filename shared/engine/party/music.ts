import { facings } from '../../content/grid.ts';
import type { Spot } from '../../content/grid.ts';
import { longestTune, noteNames, plainNotes } from '../../content/melody.ts';
import { withCallees } from '../../content/script/parameters.ts';
import { everyStep } from '../../content/script/script.ts';
import type { Step } from '../../content/script/script.ts';
import { oneOf } from '../../formula/dice.ts';
import { nameOf } from '../../rules/equipment.ts';
import { kindOfInstrument } from '../../rules/instruments.ts';
import { interrupt, performanceOf } from '../../rules/interruptions.ts';
import { songsOf } from '../../rules/repertoire.ts';
import type { Use } from '../../rules/repertoire.ts';
import type { Run } from '../../rules/run.ts';
import { isInZone, terrainOf } from '../../rules/surroundings.ts';
import type { Ability } from '../../state/compiled.ts';
import type { Game } from '../../state/game.ts';
import { wordOption } from '../../state/prompt.ts';
import type { Option } from '../../state/prompt.ts';
import type { Carried } from '../../state/shapes.ts';
import type { Creature } from '../../state/state.ts';
import { obstacleToUse } from '../orders.ts';
import { isFighting, startSpecial } from '../play.ts';
import type { Play } from '../play.ts';

/* Playing an instrument for its own sake, and the specials that listen. */

const improvisedNotes = 5;

/** Whether the special, or one that it calls, tests for this kind of music. */
function listensFor({ library }: Game, special: string | null | undefined, type: 'tuneIs' | 'songIs'): boolean {
  const tests = (each: Step): boolean =>
    each.type === 'if'
      ? each.condition.type === type
      : each.type === 'choose' && each.choices.some(({ when }) => when.type === type);
  return withCallees(library, special ?? '').some(({ script }) => everyStep(script).some(([, each]) => tests(each)));
}

/** Starts the special on the wall ahead, or else the one underfoot, if it listens for this. */
function beHeard(play: Play, type: 'tuneIs' | 'songIs'): void {
  const { game, state } = play.run;
  const terrain = terrainOf(play.run);
  const spots: Spot[] = state.frames.length === 1 ? [facings[state.world.facing], 'floor'] : [];
  const spot = spots.find((each) => listensFor(game, terrain?.specialAt(state.world, each), type));
  if (spot) startSpecial(play, terrain!.specialAt(state.world, spot)!, spot);
}

/** A song that has just been begun outside a fight, unless it was fumbled. */
export function announceSong(play: Play, member: Creature, { key, performance }: Ability): void {
  const { state } = play.run;
  if (performance && performance.length > 1 && !performanceOf(state, member)) return;
  state.replies.song = key.id;
  beHeard(play, 'songIs');
}

export function playNotes(play: Play, member: Creature, instrument: Carried, typed: string): void {
  const { run } = play;
  const notes = plainNotes(typed)?.slice(0, longestTune);
  if (notes === undefined) run.events?.push({ type: 'noSuchNotes' });
  if (!notes) return;
  interrupt(run, member, 'action');
  run.events?.push({ type: 'notesPlayed', actor: member.who, instrument: nameOf(instrument), notes });
  run.state.replies.tune = notes;
  beHeard(play, 'tuneIs');
}

export function improvisedTune({ dice }: Run): string {
  return Array.from({ length: improvisedNotes }, () => oneOf(dice, noteNames)).join('');
}

/** What improvising does besides making a noise. */
export function improvisation(run: Run, item: Carried): Use | undefined {
  const ability = run.game.action(run.game.get('instrument', kindOfInstrument(run, item))?.improvising ?? '');
  return ability && { ability, tier: 0, item };
}

export function instrumentOptions(run: Run, member: Creature, item: Carried): Option[] {
  const use = improvisation(run, item);
  const silence = isInZone(run, 'silent') ? 'silence' : undefined;
  const isInFight = isFighting(run.state);
  return [
    ...(songsOf(run, member).some(({ ability }) => ability.performance) ? [wordOption('song')] : []),
    wordOption(
      'improvise',
      silence ?? (!isInFight ? undefined : use ? obstacleToUse(run, member, use) : 'notInCombat'),
    ),
    wordOption('notes', silence ?? (isInFight ? 'notInCombat' : undefined)),
  ];
}

/* The party's armies that wait in cities. They are on the roster, away from the guild, and keep all that they have. */
import { clamp } from '../../clamp.ts';
import type { RecordOf } from '../../content/records.ts';
import type { Compiled } from '../../state/compiled.ts';
import { awayFromGuild, meleeRange, partyOf } from '../../state/state.ts';
import type { Creature, GameState } from '../../state/state.ts';
import { addMonster } from '../creatures.ts';
import { admit, setAside } from '../roster.ts';
import type { Run } from '../run.ts';
import { depart } from '../summons.ts';
import { sideOfParty } from './allegiance.ts';
import { outfit, outfitParty, strideOf } from './outfit.ts';

/** In squares, between cities that are not on one map. */
const farApart = 50;

/** With those that are still on their way. */
export const garrisonOf = ({ roster }: GameState, city: string): Creature[] =>
  roster.filter(({ past }) => past.post?.city === city);

export const roundsAway = ({ world }: GameState, { past }: Creature): number =>
  Math.max(0, (past.post?.arrives ?? 0) - world.time);

export function station(run: Run, troop: Creature, city: string, rounds = 0): void {
  const { state } = run;
  if (partyOf(state).includes(troop)) {
    // The city's own event says where it has gone. Its gold and its pack stay with the party.
    setAside({ ...run, events: null }, troop, 'away');
    depart(run, troop);
  } else if (!state.roster.includes(troop)) state.roster.push(troop);
  troop.group = awayFromGuild;
  troop.past = { ...troop.past, post: { city, arrives: state.world.time + rounds } };
  run.events?.push({ type: rounds > 0 ? 'marched' : 'posted', target: troop.who, city });
}

export function recall(run: Run, troop: Creature): void {
  const { post: _post, ...past } = troop.past;
  troop.past = past;
  admit(run, troop);
  outfitParty(run);
}

export function disband({ state }: Run, troop: Creature): void {
  state.roster = state.roster.filter((each) => each !== troop);
}

/** A new army of the party's side, in no group yet. */
export function raiseArmy(run: Run, monster: Compiled<RecordOf<'monster'>>): Creature {
  const troop = addMonster(run, monster, { ...run.state.groups[0], members: [] });
  outfit(run, troop, sideOfParty(run));
  return troop;
}

/** Each army goes at its own speed. */
export function marchRounds(run: Run, troop: Creature, from: string, to: string): number {
  const book = run.game.sides();
  const [start, end] = [book.sites().get(from), book.sites().get(to)];
  const squares = start && start.map === end?.map ? Math.abs(start.x - end.x) + Math.abs(start.y - end.y) : farApart;
  const speed = strideOf(run, troop, run.game.get('monster', troop.who.id)?.speed ?? 0);
  return clamp(Math.ceil(squares * book.reckoner.read('march', speed || meleeRange / 2)), 1, 1e9);
}

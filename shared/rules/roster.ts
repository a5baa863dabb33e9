/* Members moving between the party and the roster. */
import { awayFromGuild, partyOf } from '../state/state.ts';
import type { Creature } from '../state/state.ts';
import { enlist } from './creatures.ts';
import { enterFields, removeFromField } from './fields.ts';
import type { Run } from './run.ts';
import { dispel } from './spell-ends.ts';
import { isKnownOnSight } from './upbringing.ts';

/** Into the party or, if that is full, to wait at the guild. */
export function admit(run: Run, creature: Creature): void {
  const { state, game } = run;
  if (creature.past.isLost) return;
  const others = state.roster.filter((each) => each !== creature);
  const hasPlace = partyOf(state).length < game.rules.partySize;
  state.roster = hasPlace ? others : [...others, creature];
  creature.group = 0;
  if (hasPlace) enterFields(run, enlist(creature, state.groups[0]));
  for (const item of hasPlace ? partyOf(state).flatMap(({ items }) => items) : [])
    item.unknown &&= !isKnownOnSight(run, item.id);
  run.events?.push({ type: hasPlace ? 'joined' : 'waitsAtGuild', target: creature.who });
}

/** A member keeps everything, but for the spells that are running on it. */
export function setAside(run: Run, creature: Creature, where: 'atGuild' | 'away'): void {
  const { state } = run;
  dispel(run, creature);
  for (const field of state.fields) removeFromField(run, field, creature);
  state.groups[0].members = partyOf(state).filter((member) => member !== creature);
  creature.group = where === 'away' ? awayFromGuild : 0;
  state.roster.push(creature);
  run.events?.push({ type: where === 'away' ? 'departed' : 'waitsAtGuild', target: creature.who });
}

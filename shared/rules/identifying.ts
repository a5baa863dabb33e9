/* Uncertain monsters, and the catalogue of those that the party knows. */
import type { RecordOf } from '../content/records.ts';
import type { Compiled } from '../state/compiled.ts';
import { canAct, partyOf, summaryOf } from '../state/state.ts';
import type { Creature, Group } from '../state/state.ts';
import { Context } from './run.ts';
import type { Run } from './run.ts';

export function noteInCatalogue({ state }: Run, monster: string, slain = 0): void {
  state.catalogue[monster] = (Object.hasOwn(state.catalogue, monster) ? state.catalogue[monster]! : 0) + slain;
}

/** Identities are replaced, not changed, so that earlier events keep the uncertain name. */
export function identify(run: Run, group: Group, isAnnounced = true): void {
  if (!group.members[0]?.who.unknown) return;
  const before = summaryOf(group);
  for (const member of group.members) member.who = { ...member.who, unknown: false };
  noteInCatalogue(run, before.monster.id);
  if (isAnnounced) run.events?.push({ type: 'recognised', group: before });
}

export function tryToIdentify(run: Run, group: Group, isAnnounced = true): void {
  const [first] = group.members;
  if (!first?.who.unknown) return;
  const knows = (member: Creature): boolean =>
    canAct(member) && new Context(run, member, first).passes(run.game.rules.identify);
  if (partyOf(run.state).some(knows)) identify(run, group, isAnnounced);
}

/** A group that has just come on the field. */
export function appraise(
  run: Run,
  group: Group,
  { id, unknownName, unknownPicture }: Compiled<RecordOf<'monster'>>,
): void {
  if (unknownName.trim() === '' && unknownPicture === null) return noteInCatalogue(run, id);
  for (const { who } of group.members) who.unknown = true;
  tryToIdentify(run, group, false);
}

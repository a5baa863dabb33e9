/* Monsters coming and going. */
import { awayFromGuild, groupOf, isAlive, meleeRange, partyOf } from '../state/state.ts';
import type { Creature, GameState, Group } from '../state/state.ts';
import { addFoeGroup, addMonster, enlist, largestGroup } from './creatures.ts';
import { hasRoom, nameOf, removeItem, stow } from './equipment.ts';
import { enterFields } from './fields.ts';
import type { Run } from './run.ts';

function kinOf({ state }: Run, monster: string, distance?: number): Group | undefined {
  return state.groups.find(
    (group) =>
      !group.mixed &&
      group.members[0]?.who.id === monster &&
      group.members.length < largestGroup &&
      group.distance === (distance ?? group.distance),
  );
}

function groupWithRoom(run: Run, monster: string, beside: Group): Group | undefined {
  const { state, game } = run;
  if (beside.mixed) {
    const most = beside.side === 'party' ? game.rules.partySize : largestGroup;
    return beside.members.length < most ? beside : undefined;
  }
  return (
    kinOf(run, monster) ?? (state.groups.length <= game.rules.groups ? addFoeGroup(run, beside.distance) : undefined)
  );
}

/** Brings monsters in on the side of `beside`, as far as there is room. They leave when the spell `bond` ends. */
export function summon(run: Run, id: string, count: number, beside: Group, { bond = 0, illusion = false } = {}): void {
  const monster = run.game.get('monster', id);
  for (let made = 0; monster && made < count; made++) {
    const group = groupWithRoom(run, id, beside);
    if (!group) {
      run.events?.push({ type: 'noRoom', monster: id });
      return;
    }
    const creature = addMonster(run, monster, group, illusion || monster.illusion);
    creature.bond = bond;
    creature.summoned = true;
    run.events?.push({ type: 'summoned', target: creature.who });
    enterFields(run, creature);
  }
}

/** Takes a creature out of its group. A member's gold and items stay with the party, as far as there is room. */
export function depart(run: Run, creature: Creature): void {
  const group = groupOf(run.state, creature);
  group.members = group.members.filter((member) => member !== creature);
  const heirs = group.side === 'party' ? partyOf(run.state) : [];
  if (!heirs[0]) return;
  heirs[0].gold = Math.min(heirs[0].gold + creature.gold, run.game.rules.mostGold);
  creature.gold = 0;
  for (const carried of creature.items) {
    removeItem(run, creature, carried);
    const heir = heirs.find((member) => hasRoom(run, member, carried));
    if (heir) stow(run, heir, carried);
    run.events?.push(
      heir ? { type: 'itemGained', who: heir.who, ...nameOf(carried) } : { type: 'itemLeft', ...nameOf(carried) },
    );
  }
}

/** In a round of a fight, it stays until that round is over. */
export function dismiss(run: Run, creature: Creature): void {
  if (run.fading) {
    run.fading.push(creature);
    return;
  }
  if (!groupOf(run.state, creature).members.includes(creature)) return;
  if (isAlive(creature)) run.events?.push({ type: 'vanished', target: creature.who });
  depart(run, creature);
}

/** A monster of the party's becomes a foe, and is worth nothing as one. */
export function defect(run: Run, creature: Creature): void {
  run.events?.push({ type: 'defected', target: creature.who });
  depart(run, creature);
  creature.experience = 0;
  enlist(creature, kinOf(run, creature.who.id, meleeRange) ?? addFoeGroup(run, meleeRange));
}

/** Slain summons go, and so do the lost. A lost hero is kept on the roster, so that no special makes another. */
export function clearTheDeparted(run: Run): void {
  for (const member of partyOf(run.state)) {
    if (isAlive(member) || !(member.summoned || member.past.isLost)) continue;
    if (member.past.isLost) run.events?.push({ type: 'lost', target: member.who });
    depart(run, member);
    if (member.who.kind === 'hero' && !member.who.named)
      run.state.roster.push(Object.assign(member, { group: awayFromGuild }));
  }
}

/** The party's monsters of one kind, or with null of every kind. */
export function companions(state: GameState, monster: string | null): Creature[] {
  return partyOf(state).filter(({ who }) => who.kind === 'monster' && who.id === (monster ?? who.id));
}

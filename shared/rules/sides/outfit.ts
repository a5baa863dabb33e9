/* A side's bonuses, runestones and boat, as attachments of its creatures. */
import type { RecordOf } from '../../content/records.ts';
import type { Design } from '../../content/sides/traits.ts';
import type { Attachment } from '../../state/shapes.ts';
import { boatOf, ownSide } from '../../state/sides/realm.ts';
import { isAlive, meleeRange, partyOf } from '../../state/state.ts';
import type { Creature, Group } from '../../state/state.ts';
import type { Run } from '../run.ts';
import { capacitiesOf, capacity, fillByGrowth, refresh, setCount, setStat } from '../stats.ts';
import { newAttachment } from '../statuses.ts';
import { isInZone } from '../surroundings.ts';

type Gear = Pick<Attachment, 'id' | 'tier'> & { kind: 'trait' | 'runestone' | 'boat' };

const isGear = (attachment: Attachment): attachment is Attachment & Gear =>
  attachment.kind === 'trait' || attachment.kind === 'runestone' || attachment.kind === 'boat';

/** A trait's tier is 1 where it is primary, and 2 where it is secondary. */
function gearOf({ who }: Creature, side: Design | undefined, boat: string | undefined): Gear[] {
  const stones =
    who.kind === 'monster' ? side?.armies.find(({ monster }) => monster === who.id)?.runestones : undefined;
  const each = (kind: Gear['kind'], ids: readonly (string | null | undefined)[] = [], tier = 0): Gear[] =>
    ids.flatMap((id) => (id ? [{ kind, id, tier }] : []));
  return [
    ...each('runestone', stones),
    ...each('trait', [side?.primary], 1),
    ...each('trait', side?.secondary, 2),
    ...each('boat', [boat]),
  ];
}

/** Bad stones would otherwise leave a weak army alive with no hit points at all. */
function keepOneHitPoint(run: Run, creature: Creature): void {
  const { life } = run.game;
  if (!life || capacity(creature, life.maximum) > 0) return;
  setStat(run, creature, life.maximum, creature.plain[life.maximum]! + Math.ceil(1 - creature.stats[life.maximum]!));
  if (isAlive(creature)) setCount(run, creature, life.count, Math.min(1, capacity(creature, life.maximum)));
}

/**
 * Changes nothing where all is as it should be. A pool that grows is filled by as much, but not by a boat, which can be
 * boarded again and again.
 */
export function outfit(run: Run, creature: Creature, side: Design | undefined, boat?: string): void {
  const worn = creature.attachments.filter(isGear);
  const wanted = gearOf(creature, side, boat).filter(({ kind, id }) => run.game.library.get(kind, id));
  const isSame = ({ kind, id, tier }: Gear, index: number): boolean =>
    kind === worn[index]!.kind && id === worn[index]!.id && tier === worn[index]!.tier;
  if (worn.length === wanted.length && wanted.every(isSame)) return;

  const before = capacitiesOf(run, creature);
  // What stays keeps its attachment, and so its rolls.
  const attach = ({ kind, id, tier }: Gear): Attachment => {
    const kept = worn.findIndex((each) => each.kind === kind && each.id === id && each.tier === tier);
    return kept < 0 ? newAttachment(kind, id, { tier }) : worn.splice(kept, 1)[0]!;
  };
  const isAshore = ({ kind }: Gear): boolean => kind !== 'boat';
  const isOnlyBoat =
    worn.filter(isAshore).length === wanted.filter(isAshore).length && wanted.filter(isAshore).every(isSame);
  creature.attachments = [...creature.attachments.filter((each): boolean => !isGear(each)), ...wanted.map(attach)];
  refresh(run, creature);
  keepOneHitPoint(run, creature);
  if (!isOnlyBoat && isAlive(creature)) fillByGrowth(run, creature, before);
}

export function boatAfloat(run: Run): RecordOf<'boat'> | undefined {
  const boat = boatOf(run.game.library, run.state.world);
  return boat && isInZone(run, 'water') ? boat : undefined;
}

/** Summons and illusions belong to no side. */
export function outfitParty(run: Run): void {
  const { game, state } = run;
  if (!state.world.realm) return;
  const [side, boat] = [ownSide(game.library, state.world), boatAfloat(run)?.id];
  for (const member of partyOf(state)) if (!member.summoned && !member.illusion) outfit(run, member, side, boat);
}

export function outfitTroops(run: Run, group: Group, side: string): void {
  const design = run.game.library.get('side', side);
  for (const member of group.members) outfit(run, member, design);
}

/** How far a monster's group closes in a round, in feet. No stone brings it to a halt. */
export function strideOf({ game }: Run, creature: Creature, speed: number): number {
  const slot = game.slots.speed;
  if (slot < 0 || speed <= 0) return speed;
  return Math.max(
    Math.min(speed, meleeRange / 2),
    speed + Math.round(meleeRange * (creature.stats[slot]! - creature.plain[slot]!)),
  );
}

/** A party closes in at the pace of its slowest. */
export function partyStride({ game, state }: Run): number {
  const slot = game.slots.speed;
  if (slot < 0) return meleeRange;
  const slowest = Math.min(
    ...partyOf(state)
      .filter(isAlive)
      .map(({ stats }) => stats[slot]!),
  );
  return Math.max(1, Math.floor(slowest)) * meleeRange;
}

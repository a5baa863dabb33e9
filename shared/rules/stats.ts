import { noDice } from '../formula/dice.ts';
import type { Dice } from '../formula/dice.ts';
import { applyOperation } from '../formula/modifier.ts';
import { formulaLimits } from '../formula/syntax.ts';
import type { Bearing, Change } from '../state/compiled.ts';
import type { DerivedStat } from '../state/derived.ts';
import type { Reading } from '../state/readers.ts';
import type { Attachment } from '../state/shapes.ts';
import { restraint } from '../state/state.ts';
import type { Creature } from '../state/state.ts';
import { Context, insertInOrder, roundDown } from './run.ts';
import type { Run } from './run.ts';

/** One modifier's part in a stat. */
export interface Contribution {
  slot: number;
  rank: number;
  attachment: Attachment;
  change: Change;
  amount: number;
  /** The stat once this modifier has been applied. */
  result: number;
}

/** Rolls a modifier's dice once, and shows the same faces ever after. */
function rememberingDice(dice: Dice, rolls: number[]): Dice {
  let next = 0;
  return {
    roll: (count, sides) => (rolls[next++] ??= dice.roll(count, sides)),
    chance: (percent) => (rolls[next++] ??= Number(dice.chance(percent))) === 1,
  };
}

/** The amount of the modifier on this line of an attachment. */
export function amountOf(context: Context, attachment: Attachment, line: number, { amount }: Change): number {
  if (!amount.rolls) return amount.constant ?? context.value(amount);
  const { dice } = context;
  while (attachment.rolls.length <= line) attachment.rolls.push([]);
  context.dice = rememberingDice(context.run.dice, attachment.rolls[line]!);
  const rolled = context.value(amount);
  context.dice = dice;
  return rolled;
}

/** A change that would leave no usable number is reported and skipped. */
export function changed(context: Context, value: number, change: Change, amount: number): number {
  const result = applyOperation(change.operation, value, amount);
  if (Math.abs(result) <= formulaLimits.magnitude) return result;
  context.fault(
    `${change.amount.origin}: ${amount === 0 ? 'It divides by zero.' : 'It makes a number that is too large.'}`,
  );
  return value;
}

function derive(context: Context, stat: DerivedStat, reading: Reading): number {
  const { char } = context;
  if (stat.valueSlot >= 0) context.damage = (reading === 'plain' ? char.plain : char.stats)[stat.valueSlot]!;
  return char.own[stat.slot]! + context.value(reading === 'plain' ? stat.plain : stat.stats);
}

/** Before its own modifiers. */
export function baseOf(context: Context, slot: number, reading: Reading): number {
  const { fixed, derived } = context.run.game.bases;
  const stat = derived.find((each) => each.slot === slot);
  return stat ? derive(context, stat, reading) : context.char.own[slot]! + fixed[slot]!;
}

function bear({ game }: Run, creature: Creature, attachment: Attachment, { restraints, moments }: Bearing): void {
  const willEnd = attachment.rounds > 0 || attachment.source > 0;
  creature.restraints |= willEnd ? restraints & ~restraint.helpless : restraints;
  if (attachment.rounds > 0) creature.restraints |= restraint.hasTimed;
  creature.moments |= moments;
  game.moments |= moments;
}

/** By slot, and within one in the order attached. */
function gather(context: Context): Contribution[] {
  const { char, run } = context;
  const contributions: Contribution[] = [];
  char.restraints = char.moments = 0;
  let weapon: Attachment | undefined;
  for (const attachment of char.attachments) {
    if (attachment.kind === 'class') attachment.tier = char.own[run.game.layout.level]!;
    const bearing = run.game.bearing(attachment);
    bear(run, char, attachment, bearing);
    if (bearing.isWeapon) weapon = attachment;
    for (let line = 0; line < bearing.modifiers.length; line++) {
      const { path: slot, change } = bearing.modifiers[line]!;
      insertInOrder(contributions, {
        slot,
        rank: slot,
        attachment,
        change,
        amount: amountOf(context, attachment, line, change),
        result: 0,
      });
    }
  }
  char.weapon = run.game.weaponNumberFor(char, weapon);
  return contributions;
}

function readsModified({ plain, stats }: Creature, { reads }: DerivedStat): boolean {
  for (const slot of reads) if (stats[slot] !== plain[slot]) return true;
  return false;
}

/** Works out everything about a creature that follows from the rest. Call it after any change to the rest. */
export function refresh(run: Run, creature: Creature): Contribution[] {
  const context = new Context(run, creature);
  context.dice = noDice;
  const { own, plain, counts } = creature;
  const stats = (creature.stats = creature.stats.slice());
  const { fixed, derived } = run.game.bases;
  for (let slot = 0; slot < plain.length; slot++) stats[slot] = plain[slot] = own[slot]! + fixed[slot]!;
  for (const stat of derived) stats[stat.slot] = plain[stat.slot] = derive(context, stat, 'plain');

  const contributions = gather(context);
  let next = 0;
  for (let index = 0; index <= derived.length; index++) {
    const stat = derived[index];
    for (; next < contributions.length && (!stat || contributions[next]!.slot < stat.slot); next++) {
      const each = contributions[next]!;
      each.result = stats[each.slot] = changed(context, stats[each.slot]!, each.change, each.amount);
    }
    if (stat && readsModified(creature, stat)) stats[stat.slot] = derive(context, stat, 'stats');
  }
  for (const pool of run.game.layout.pools) {
    counts[pool.count] = Math.min(counts[pool.count]!, capacity(creature, pool.maximum));
    if (stats[pool.gain] !== 0) creature.restraints |= restraint.hasGain;
  }
  return contributions;
}

/** Most statuses change no number, and then nothing need be worked out again. */
export function attach(run: Run, creature: Creature, attachment: Attachment): void {
  const bearing = run.game.bearing(attachment);
  creature.attachments.push(attachment);
  if (bearing.modifiers.length > 0 || run.game.statsFollowCounts) refresh(run, creature);
  else bear(run, creature, attachment, bearing);
}

/** Whether a modifier changes the stat, or is a formula, and so may read it. */
function isModified({ game }: Run, { attachments }: Creature, slot: number): boolean {
  for (const attachment of attachments)
    for (const { path, change } of game.bearing(attachment).modifiers)
      if (path === slot || change.amount.constant === undefined) return true;
  return false;
}

/** `setPlain` and `refresh`, without the latter for a stat that nothing reads or modifies. */
export function setStat(run: Run, creature: Creature, slot: number, wanted: number): void {
  const { game } = run;
  if (slot < 0 || creature.plain[slot] === wanted) return;
  setPlain(creature, slot, wanted);
  if (game.bases.isRead[slot] || isModified(run, creature, slot)) refresh(run, creature);
  else creature.stats = creature.stats.with(slot, wanted);
}

export function capacity(creature: Creature, maximumSlot: number): number {
  return Math.max(0, roundDown(creature.stats[maximumSlot]!));
}

export const capacitiesOf = ({ game }: Run, creature: Creature): number[] =>
  game.layout.pools.map(({ maximum }) => capacity(creature, maximum));

/** Fills each pool by as much as it has grown since `capacitiesOf` gave `before`. */
export function fillByGrowth(run: Run, creature: Creature, before: number[]): void {
  run.game.layout.pools.forEach(({ count, maximum }, index) => {
    const most = capacity(creature, maximum);
    if (most > before[index]!) creature.counts[count] = Math.min(most, creature.counts[count]! + most - before[index]!);
  });
  if (run.game.statsFollowCounts) refresh(run, creature);
}

/** Makes a stat's unmodified value `wanted`, whatever its base gives. The creature must be fresh, and needs a refresh after. */
export function setPlain(creature: Creature, slot: number, wanted: number): void {
  if (slot < 0) return;
  creature.own[slot]! += wanted - creature.plain[slot]!;
  creature.plain[slot] = wanted;
}

export function setCount(run: Run, creature: Creature, slot: number, value: number): void {
  creature.counts[slot] = value;
  if (run.game.statsFollowCounts) refresh(run, creature);
}

import { noDice } from '../formula/dice.ts';
import type { Dice } from '../formula/dice.ts';
import { applyOperation } from '../formula/modifier.ts';
import { formulaLimits } from '../formula/syntax.ts';
import type { Change } from '../state/compiled.ts';
import type { Reading } from '../state/readers.ts';
import type { Attachment } from '../state/shapes.ts';
import { restraint } from '../state/state.ts';
import type { Creature } from '../state/state.ts';
import { Context, roundDown } from './run.ts';
import type { Run } from './run.ts';

/** One modifier's part in a stat. */
export interface Contribution {
  slot: number;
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

export function baseOf(context: Context, slot: number, reading: Reading): number {
  const { char } = context;
  const derived = context.run.game.derived[slot];
  if (!derived) return char.own[slot]!;
  const formula = derived[reading];
  if (derived.valueSlot >= 0) context.damage = char[reading][derived.valueSlot]!;
  return char.own[slot]! + (formula.constant ?? context.value(formula));
}

function gather(context: Context): Contribution[] {
  const { char, run } = context;
  const contributions: Contribution[] = [];
  char.restraints = char.moments = 0;
  char.weapon = null;
  for (const attachment of char.attachments) {
    if (attachment.kind === 'class') attachment.tier = char.own[run.game.layout.level]!;
    const { modifiers, restraints, moments } = run.game.bearing(attachment);
    const willEnd = attachment.rounds > 0 || attachment.source > 0;
    char.restraints |= willEnd ? restraints & ~restraint.helpless : restraints;
    char.moments |= moments;
    if (attachment.kind === 'item' && run.game.get('item', attachment.id)?.type === 'weapon') {
      char.weapon = { id: attachment.id, tier: attachment.tier };
    }
    modifiers.forEach(({ path, change }, line) => {
      contributions.push({
        slot: path,
        attachment,
        change,
        amount: amountOf(context, attachment, line, change),
        result: 0,
      });
    });
  }
  // The sort is stable, so each stat keeps its modifiers in the order attached.
  return contributions.sort((first, second) => first.slot - second.slot);
}

/** Works out everything about a creature that follows from the rest. Call it after any change to the rest. */
export function refresh(run: Run, creature: Creature): Contribution[] {
  const context = new Context(run, creature);
  context.dice = noDice;
  const { plain, stats, counts } = creature;
  const { pools } = run.game.layout;
  for (let slot = 0; slot < plain.length; slot++) plain[slot] = baseOf(context, slot, 'plain');

  const contributions = gather(context);
  const firstModified = contributions[0]?.slot ?? stats.length;
  for (let slot = 0, next = 0; slot < stats.length; slot++) {
    let value = slot <= firstModified ? plain[slot]! : baseOf(context, slot, 'stats');
    for (; next < contributions.length && contributions[next]!.slot === slot; next++) {
      const each = contributions[next]!;
      each.result = value = changed(context, value, each.change, each.amount);
    }
    stats[slot] = value;
  }
  for (const pool of pools) counts[pool.count] = Math.min(counts[pool.count]!, capacity(creature, pool.maximum));
  return contributions;
}

export function capacity(creature: Creature, maximumSlot: number): number {
  return Math.max(0, roundDown(creature.stats[maximumSlot]!));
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

import type { RecordOf } from '../content/records.ts';
import { printModifier } from '../formula/modifier.ts';
import { fixedFormula, momentBit } from './compiled.ts';
import type { Bearing, Compiled, CompiledTrigger, Modifier } from './compiled.ts';
import type { Attachment } from './shapes.ts';
import { restraint } from './state.ts';

export function momentsOf(triggers: CompiledTrigger[]): number {
  return triggers.reduce((bits, trigger) => bits | momentBit[trigger.on], 0);
}

export function bearingOf({
  modifiers = [],
  costChanges = [],
  triggers = [],
  restraints = 0,
}: Partial<Bearing>): Bearing {
  return {
    modifiers: modifiers.filter(({ path }) => path >= 0),
    costChanges,
    triggers,
    restraints,
    moments: momentsOf(triggers),
  };
}

export function statusBearing(status: Compiled<RecordOf<'status'>> | undefined, isDeath: boolean): Bearing {
  const restraints =
    (isDeath ? restraint.dead : 0) |
    (status?.stopsActions ? restraint.cannotAct : 0) |
    (status?.stopsSpells ? restraint.cannotCast : 0) |
    (status?.unseen ? restraint.unseen : 0) |
    (status && status.mind !== 'own' ? restraint[status.mind] : 0) |
    (status?.stopsActions && !status.endsWithCombat ? restraint.helpless : 0);
  return bearingOf({ ...status, restraints });
}

export function boostBearing({ operation, amount }: NonNullable<Attachment['boost']>, path: number): Bearing {
  const text = printModifier(operation, amount);
  return bearingOf({ modifiers: [{ path, change: { operation, amount: fixedFormula(amount), text } }] });
}

export function itemBearing(
  item: Compiled<RecordOf<'item'>>,
  tier: number,
  slots: { physicalArmour: number; magicalArmour: number },
): Bearing {
  const plus = (path: number, amount: number): Modifier[] =>
    amount === 0
      ? []
      : [
          {
            path,
            change: { operation: 'add', amount: fixedFormula(amount), text: printModifier('add', amount) },
          },
        ];
  const quality = item.tiers[Math.min(tier, item.tiers.length) - 1];
  return bearingOf({
    modifiers: [
      ...plus(slots.physicalArmour, item.armour),
      ...plus(slots.magicalArmour, item.magicArmour),
      ...item.modifiers,
      ...(quality?.modifiers ?? []),
    ],
    costChanges: quality?.costChanges,
  });
}

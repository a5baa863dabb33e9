import type { RecordOf } from '../content/records.ts';
import type { Degree, Resistances } from '../content/resistances.ts';
import { statKey } from '../content/stat-keys.ts';
import { printModifier } from '../formula/modifier.ts';
import { fixedFormula, momentBit, wardKey } from './compiled.ts';
import type { Bearing, Compiled, CompiledTrigger, Modifier } from './compiled.ts';
import type { Attachment } from './shapes.ts';
import { restraint } from './state.ts';

export function momentsOf(triggers: CompiledTrigger[]): number {
  return triggers.reduce((bits, trigger) => bits | momentBit[trigger.on], 0);
}

function resistancesIn(resists: Resistances | undefined, wards: readonly (string | null)[]): Bearing['resistances'] {
  const { elements = {}, ...conditions } = resists ?? {};
  const degrees = [
    ...Object.entries<Degree>(conditions),
    ...Object.entries(elements).map(([id, degree]) => [statKey.resistance(id), degree] as const),
    ...wards.map((type) => [wardKey(type ?? ''), 'resists'] as const),
  ].filter(([, degree]) => degree !== 'normal');
  return degrees.length > 0 ? new Map(degrees) : null;
}

type Source = Partial<Bearing & { resists: Resistances; wards: (string | null)[]; invincible: boolean }>;

export function bearingOf({
  modifiers = [],
  costChanges = [],
  triggers = [],
  restraints = 0,
  resists,
  wards = [],
  invincible,
  falters = 0,
  stealth = 0,
  isWeapon = false,
}: Source = {}): Bearing {
  const resistances = resistancesIn(invincible && resists ? { ...resists, mind: 'resists' } : resists, wards);
  return {
    modifiers: modifiers.filter(({ path }) => path >= 0),
    costChanges,
    triggers,
    restraints:
      restraints |
      (invincible ? restraint.invincible : 0) |
      (resistances ? restraint.hasResistances : 0) |
      (falters > 0 ? restraint.falters : 0) |
      (costChanges.length > 0 ? restraint.changesCosts : 0),
    falters,
    stealth,
    isWeapon,
    moments: momentsOf(triggers),
    resistances,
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

/** A class, with the statuses that its member has by level. */
export function classBearing(modifiers: Modifier[], intrinsics: Bearing[]): Bearing {
  const parts = [bearingOf({ modifiers }), ...intrinsics];
  const resistances = new Map(parts.flatMap((each) => [...(each.resistances ?? [])]));
  const most = (key: 'falters' | 'stealth'): number => Math.max(...parts.map((each) => each[key]));
  return {
    ...bearingOf({
      modifiers: parts.flatMap((each) => each.modifiers),
      triggers: parts.flatMap((each) => each.triggers),
      restraints: parts.reduce((bits, each) => bits | each.restraints, 0),
      falters: most('falters'),
      stealth: most('stealth'),
    }),
    resistances: resistances.size > 0 ? resistances : null,
  };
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
    resists: item.resists,
    wards: item.wards,
    isWeapon: item.type === 'weapon',
  });
}

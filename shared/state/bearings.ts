import type { RecordOf } from '../content/records.ts';
import type { Degree, Resistances } from '../content/resistances.ts';
import { statKey } from '../content/stat-keys.ts';
import { printModifier } from '../formula/modifier.ts';
import { cached } from './cached.ts';
import { fixedFormula, momentBit, wardKey } from './compiled.ts';
import type { Bearing, Compiled, CompiledRecords, CompiledTrigger, Modifier } from './compiled.ts';
import type { Attachment } from './shapes.ts';
import { restraint } from './state.ts';

function momentsOf(triggers: CompiledTrigger[]): number {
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

function bearingOf({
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

function statusBearing(status: Compiled<RecordOf<'status'>> | undefined, isDeath: boolean): Bearing {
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
function classBearing(modifiers: Modifier[], intrinsics: Bearing[]): Bearing {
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

function boostBearing({ operation, amount }: NonNullable<Attachment['boost']>, path: number): Bearing {
  const text = printModifier(operation, amount);
  return bearingOf({ modifiers: [{ path, change: { operation, amount: fixedFormula(amount), text } }] });
}

function itemBearing(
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

/** Gives what any attachment does, working each out once. */
export function bearingsFor(
  game: CompiledRecords & { death: string; slots: Parameters<typeof itemBearing>[2] },
): (attachment: Attachment) => Bearing {
  const statuses = cached((id) => statusBearing(game.get('status', id), id === game.death));
  const ofKind = (kind: 'race' | 'monster' | 'runestone' | 'boat'): ((id: string) => Bearing) =>
    cached((id) => bearingOf(game.get(kind, id)));
  const plain = {
    status: statuses,
    race: ofKind('race'),
    monster: ofKind('monster'),
    runestone: ofKind('runestone'),
    boat: ofKind('boat'),
  };
  const items = cached((id) => {
    const item = game.get('item', id);
    return cached((tier: number) => (item ? itemBearing(item, tier, game.slots) : bearingOf()));
  });
  const traits = cached((id) =>
    cached((tier: number) => bearingOf(game.get('trait', id)?.[tier === 1 ? 'primary' : 'secondary'])),
  );
  const classes = cached((id) => {
    const { modifiers = [], intrinsics = [] } = game.get('class', id) ?? {};
    const inOrder = intrinsics.toSorted((first, second) => first.level - second.level);
    const atLevel = cached((level: number) =>
      classBearing(
        modifiers,
        inOrder.flatMap((each) => (each.level <= level && each.status !== null ? [statuses(each.status)] : [])),
      ),
    );
    return (level: number): Bearing => atLevel(intrinsics.length > 0 ? level : 0);
  });
  const boosts = new WeakMap<object, Bearing>();

  return ({ kind, id, tier, boost }) => {
    if (kind === 'item') return items(id)(tier);
    if (kind === 'class') return classes(id)(tier);
    if (kind === 'trait') return traits(id)(tier);
    if (kind !== 'boost') return plain[kind](id);
    if (boost && !boosts.has(boost)) boosts.set(boost, boostBearing(boost, game.layout.stat(boost.stat)));
    return boost ? boosts.get(boost)! : bearingOf();
  };
}

import type { monsterActions } from './kinds/monster-powers.ts';
import type { Library } from './library.ts';
import type { RecordOf } from './records.ts';
import type { Report } from './report.ts';

type Monster = RecordOf<'monster'>;
type Action = keyof typeof monsterActions;

/** Those of its actions that it has to be given. */
function powersOf({ breath, calls, flees, schools, ranged }: Monster): Partial<Record<Action, boolean>> {
  const casts = schools.some(({ level }) => level > 0);
  return {
    ranged: ranged.kind !== 'none',
    breath: breath.reach !== 'none',
    call: calls,
    flee: flees,
    offensive: casts,
    support: casts,
    healing: casts,
  };
}

/** The pattern that it fights by. */
export function patternOfMonster(monster: Monster): Exclude<Monster['behaviour'], 'usual'> {
  if (monster.behaviour !== 'usual') return monster.behaviour;
  const { breath, call, flee, offensive } = powersOf(monster);
  return breath || call || flee || offensive ? 'normal' : 'cycle';
}

export function checkMonster(monster: Monster, library: Library, report: Report): void {
  const { tactics, ranged, behaviour, followChance, followers } = monster;
  const rules = library.get('rules', 'rules');
  if (ranged.kind === 'none' && tactics.includes('special') && patternOfMonster(monster) === 'cycle') {
    report(['tactics', tactics.indexOf('special')], 'It has no ranged attack, so it will do nothing.', 'warning');
  }
  if (behaviour === 'cycle' && patternOfMonster({ ...monster, behaviour: 'usual' }) === 'normal')
    report(['behaviour'], 'By its tactics it never breathes, casts, calls or flees.', 'warning');
  for (const [index, { action }] of behaviour === 'designated' ? monster.actions.entries() : []) {
    if (powersOf(monster)[action] === false)
      report(['actions', index, 'action'], 'This is not among its powers, so it will be passed over.', 'warning');
  }
  if (followChance > 0 && followers === '')
    report(['followers'], 'Nobody is listed, so nobody will follow.', 'warning');
  if (rules?.armourClass && new RegExp(`\\.@${rules.armourClass}\\b`).test(monster.ac))
    report(['ac'], 'Armour class cannot be worked out from itself.');
  for (const key of ['knockout', 'sleep', 'paralysis', 'stone', 'poison'] as const) {
    if (monster.inflicts[key] && rules?.conditions[key] === null)
      report(['inflicts', key], 'The rules name no status for this. Choose one on the Rules tab.');
  }
}

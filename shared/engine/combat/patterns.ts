/* How a monster with more than tactics chooses its deed. */
import type { monsterActions } from '../../content/kinds/monster-powers.ts';
import { oneOf } from '../../formula/dice.ts';
import { hasRoomForCall } from '../../rules/creatures.ts';
import { Context } from '../../rules/run.ts';
import type { Run } from '../../rules/run.ts';
import { blankFormula } from '../../state/compiled.ts';
import type { Ability, GameFormula } from '../../state/compiled.ts';
import type { Arsenal } from '../../state/monsters.ts';
import { groupOf } from '../../state/state.ts';
import type { Creature } from '../../state/state.ts';
import { bestSpell, castingOf } from './monster-spells.ts';
import type { Casting } from './monster-spells.ts';

export type MonsterDeed = Casting | 'call' | 'flee';
type Action = keyof typeof monsterActions;

function using(run: Run, actor: Creature, ability: Ability | undefined): Casting | undefined {
  return ability && castingOf(run, actor, ability);
}

/** Undefined for an action that is impossible now. Monsters in the party neither call nor flee. */
function deedFor(
  run: Run,
  actor: Creature,
  arsenal: Arsenal,
  action: Exclude<Action, 'spell'>,
): MonsterDeed | undefined {
  const isFoe = actor.group !== run.state.groups[0].uid;
  switch (action) {
    case 'attack':
    case 'ranged':
    case 'breath':
      return using(run, actor, arsenal[action]);
    case 'defend':
      return using(run, actor, run.game.action(run.game.rules.defend ?? ''));
    case 'call':
      return isFoe && arsenal.monster.calls && hasRoomForCall(run, groupOf(run.state, actor)) ? 'call' : undefined;
    case 'flee':
      return isFoe && arsenal.monster.flees ? 'flee' : undefined;
    default:
      return bestSpell(run, actor, arsenal, action);
  }
}

function normalDeed(run: Run, actor: Creature, arsenal: Arsenal): MonsterDeed | undefined {
  const { flees, heals, strikes, breathes, calls, defends } = run.game.rules.pattern;
  const context = new Context(run, actor);
  const tried = (action: Exclude<Action, 'spell'>, test: GameFormula): MonsterDeed | undefined => {
    const deed = deedFor(run, actor, arsenal, action);
    return deed && context.passes(test) ? deed : undefined;
  };
  const urgent = tried('flee', flees) ?? tried('healing', heals);
  if (urgent) return urgent;
  const spell = bestSpell(run, actor, arsenal);
  const isDeadly = Boolean(arsenal.attack?.inflicts ?? arsenal.monster.extra);
  const candidates = [
    spell,
    tried('attack', spell && !isDeadly ? strikes : blankFormula),
    tried('ranged', blankFormula),
    tried('breath', breathes),
    tried('call', calls),
  ].filter((deed) => deed !== undefined);
  if (candidates.length === 0) return undefined;
  context.damage = groupOf(run.state, actor).members.indexOf(actor) + 1;
  return tried('defend', defends) ?? oneOf(run.dice, candidates);
}

function designatedDeed(run: Run, actor: Creature, arsenal: Arsenal): MonsterDeed | undefined {
  const context = new Context(run, actor);
  const candidates = arsenal.monster.actions.flatMap(({ action, chance, spells }) => {
    if (!context.passes(chance)) return [];
    if (action !== 'spell') return deedFor(run, actor, arsenal, action) ?? [];
    return (
      oneOf(
        run.dice,
        spells.flatMap((id) => using(run, actor, run.game.spell(id ?? '')) ?? []),
      ) ?? []
    );
  });
  return oneOf(run.dice, candidates);
}

/** Undefined when it has chosen nothing and cannot attack, so that it defends while its group closes in. */
export function deedByPattern(run: Run, actor: Creature, arsenal: Arsenal): MonsterDeed | undefined {
  return (
    (arsenal.pattern === 'normal' ? normalDeed : designatedDeed)(run, actor, arsenal) ??
    deedFor(run, actor, arsenal, 'attack')
  );
}

export const defenceOf = (run: Run, actor: Creature, arsenal: Arsenal): MonsterDeed | undefined =>
  deedFor(run, actor, arsenal, 'defend');

/* Carrying out what a monster has chosen. */
import { addMonster, hasRoomForCall, rollAttacks } from '../../rules/creatures.ts';
import { enterFields } from '../../rules/fields.ts';
import { hindranceTo } from '../../rules/repertoire.ts';
import { Context, whimOf } from '../../rules/run.ts';
import type { Run } from '../../rules/run.ts';
import { outfitTroops } from '../../rules/sides/outfit.ts';
import { depart } from '../../rules/summons.ts';
import type { Arsenal } from '../../state/monsters.ts';
import { canAct, groupOf } from '../../state/state.ts';
import type { Creature } from '../../state/state.ts';
import { carryOut } from '../orders.ts';
import type { Casting } from './monster-spells.ts';
import type { MonsterDeed } from './patterns.ts';

function call(run: Run, actor: Creature, { monster }: Arsenal): void {
  const group = groupOf(run.state, actor);
  run.events?.push({ type: 'cried', cry: 'call', actor: actor.who, target: null, whim: whimOf(run) });
  if (!hasRoomForCall(run, group) || !new Context(run, actor).passes(run.game.rules.pattern.answered)) {
    run.events?.push({ type: 'unanswered' });
    return;
  }
  const ally = addMonster(run, monster, group);
  if (actor.who.unknown) ally.who.unknown = true;
  const side = run.state.frames.find((frame) => frame.type === 'combat')?.side;
  if (side) outfitTroops(run, group, side);
  run.events?.push({ type: 'summoned', target: ally.who });
  enterFields(run, ally);
}

export function flee(run: Run, actor: Creature): void {
  run.events?.push({ type: 'cried', cry: 'flee', actor: actor.who, target: null, whim: whimOf(run) });
  depart(run, actor);
}

function attack(run: Run, actor: Creature, { monster }: Arsenal, { use, aim }: Casting): void {
  for (let left = monster.double ? 2 : 1; left > 0 && canAct(actor); left--) {
    if (monster.attacks.constant === undefined) rollAttacks(run, actor, monster);
    carryOut(run, actor, use, aim);
  }
}

export function performDeed(run: Run, actor: Creature, arsenal: Arsenal, deed: MonsterDeed): void {
  if (deed === 'call') return call(run, actor, arsenal);
  if (deed === 'flee') return flee(run, actor);
  if (deed.use.ability === arsenal.attack) return attack(run, actor, arsenal, deed);
  if (deed.store !== undefined && !hindranceTo(run, actor, deed.use)) actor.castsLeft![deed.store]!--;
  carryOut(run, actor, deed.use, deed.aim);
}

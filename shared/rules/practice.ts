/* Skills that rise with use. */
import { skillDegrees } from '../content/kinds/stats.ts';
import { classOf } from '../state/state.ts';
import type { Creature } from '../state/state.ts';
import { Context } from './run.ts';
import type { Run } from './run.ts';
import { refresh } from './stats.ts';

export const rankOf = (degree: keyof typeof skillDegrees): number => Object.keys(skillDegrees).indexOf(degree);

/** A class that a skill does not list starts unskilled, and stays so. */
export function trainingIn({ game }: Run, creature: Creature, skill: string | null): { start: number; cap: number } {
  const classes = game.get('skill', skill)?.classes ?? {};
  const calling = classOf(creature) ?? '';
  const given = Object.hasOwn(classes, calling) ? classes[calling] : undefined;
  return given
    ? { start: rankOf(given.start), cap: Math.max(rankOf(given.start), rankOf(given.cap)) }
    : { start: 0, cap: 0 };
}

/** On taking up a class. A rank that was earned before is kept. */
export function beginTraining(run: Run, creature: Creature): void {
  for (const { id, rankSlot } of run.game.risingSkills().values())
    creature.own[rankSlot] = Math.max(creature.own[rankSlot]!, trainingIn(run, creature, id).start);
}

/** One use of the skill whose value is in this slot. */
export function practise(run: Run, creature: Creature, slot: number): void {
  const skill = slot < 0 ? undefined : run.game.risingSkills().get(slot);
  const rank = skill && creature.own[skill.rankSlot]! + 1;
  if (!skill || !rank || rank > trainingIn(run, creature, skill.id).cap) return;
  const { practice } = creature.past;
  const uses = (Object.hasOwn(practice, skill.id) ? practice[skill.id]! : 0) + 1;
  const context = new Context(run, creature);
  context.damage = rank;
  const rises = uses >= context.value(skill.uses);
  creature.past = { ...creature.past, practice: { ...practice, [skill.id]: rises ? 0 : uses } };
  if (!rises) return;
  creature.own[skill.rankSlot] = rank;
  refresh(run, creature);
  run.events?.push({ type: 'skillRose', target: creature.who, skill: skill.id, rank });
}

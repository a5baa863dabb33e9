/* What a performed song needs of its performer. */
import type { Ability, Performed } from '../state/compiled.ts';
import type { Carried } from '../state/shapes.ts';
import type { Creature } from '../state/state.ts';
import { suitsClass } from './equipment.ts';
import { trainingIn } from './practice.ts';
import type { Run } from './run.ts';

export const kindOfInstrument = ({ game }: Run, { id }: Pick<Carried, 'id'>): string | null => {
  const item = game.get('item', id);
  return item?.type === 'instrument' ? item.instrument : null;
};

export function instrumentsOf(run: Run, member: Creature): Carried[] {
  return member.items.filter((item) => kindOfInstrument(run, item) !== null && suitsClass(run, member, item.id));
}

/** The preferred one if it is at hand, or else the alternative. With `only`, no other is looked for. */
export function instrumentFor(
  run: Run,
  member: Creature,
  { preferred, alternative }: Performed,
  only?: Carried,
): Carried | undefined {
  const atHand = only ? [only] : instrumentsOf(run, member);
  const ofKind = (kind: string | null): Carried | undefined =>
    kind === null ? undefined : atHand.find((item) => kindOfInstrument(run, item) === kind);
  return ofKind(preferred) ?? ofKind(alternative);
}

/** Only a class that can reach Basic in a song's skill is offered it. A skill that does not rise with use is simply had. */
export function isOfferedSong(run: Run, member: Creature, { key, skillSlot }: Ability): boolean {
  const skill = run.game.risingSkills().get(skillSlot);
  if (member.who.kind !== 'hero' || !run.game.get('song', key.id)?.skill) return false;
  return skill ? trainingIn(run, member, skill.id).cap > 0 : (member.stats[skillSlot] ?? 0) > 0;
}

import type { Attachment } from '../state/shapes.ts';
import { isAlive, restraint } from '../state/state.ts';
import type { Creature } from '../state/state.ts';
import { reportFault } from './run.ts';
import type { Run } from './run.ts';
import { attach, capacity, refresh } from './stats.ts';

const mostAttachments = 200;

export function newAttachment(
  kind: Attachment['kind'],
  id: string,
  { tier = 0, source = 0, owner = 0, rounds = 0, boost }: Partial<Attachment> = {},
): Attachment {
  const attachment: Attachment = { kind, id, tier, source, owner, rounds, ages: [0, 0, 0], rolls: [] };
  if (boost) attachment.boost = boost;
  return attachment;
}

function announce(run: Run, type: 'statusGained' | 'statusLost', target: Creature, status: string): void {
  if (!run.events) return;
  if (status === run.game.death)
    run.events.push({ type: type === 'statusGained' ? 'died' : 'revived', target: target.who });
  else if (!run.game.get('status', status)?.quiet) run.events.push({ type, target: target.who, status });
}

/** `rounds` of 0 lasts until removed. A status that does not stack is renewed instead, keeping the longer time. */
export function addStatus(
  run: Run,
  target: Creature,
  id: string,
  { rounds = 0, owner = 0, source = 0 }: Partial<Pick<Attachment, 'rounds' | 'owner' | 'source'>> = {},
): void {
  const { game } = run;
  if (id === game.death) return kill(run, target);
  const status = game.get('status', id);
  if (!status) return;
  // Each field keeps a copy of its own, so that leaving one does not undo another.
  const isOfField = (uid: number): boolean => uid > 0 && run.state.fields.some((field) => field.uid === uid);
  const isSame = (each: Attachment): boolean =>
    each.kind === 'status' &&
    each.id === id &&
    (each.source === source || !(isOfField(each.source) || isOfField(source)));
  const held = status.stacks ? undefined : target.attachments.find(isSame);
  if (held) {
    held.rounds = held.rounds && rounds && Math.max(held.rounds, rounds);
    if (held.rounds === 0) refresh(run, target);
  } else if (target.attachments.length >= mostAttachments) {
    reportFault(run, `Status “${status.name}”: A creature can bear at most ${mostAttachments} statuses.`);
  } else {
    announce(run, 'statusGained', target, id);
    attach(run, target, newAttachment('status', id, { rounds, owner, source }));
  }
}

export function addBoost(
  run: Run,
  target: Creature,
  boost: NonNullable<Attachment['boost']>,
  rounds: number,
  source: number,
): void {
  if (target.attachments.length >= mostAttachments)
    return reportFault(run, `A creature can bear at most ${mostAttachments} statuses and bonuses.`);
  target.attachments.push(newAttachment('boost', 'boost', { rounds, source, boost }));
  refresh(run, target);
}

const isTimed = ({ rounds }: Attachment): boolean => rounds > 0;
export const hasTimed = ({ restraints }: Creature): boolean => (restraints & restraint.hasTimed) !== 0;

export function removeAttachments(run: Run, target: Creature, goes: (attachment: Attachment) => boolean): void {
  const first = target.attachments.findIndex(goes);
  if (first < 0) return;
  const gone = target.attachments.filter((each, place) => place === first || (place > first && goes(each)));
  const wasDead = !isAlive(target);
  target.attachments = target.attachments.filter((each) => !gone.includes(each));
  refresh(run, target);
  const { life } = run.game;
  if (wasDead && isAlive(target) && life) target.counts[life.count] ||= Math.min(1, capacity(target, life.maximum));
  if (!isAlive(target)) return;
  for (const { kind, id } of gone) if (kind === 'status') announce(run, 'statusLost', target, id);
}

export function removeStatus(run: Run, target: Creature, id: string): void {
  if (!target.past.isLost) removeAttachments(run, target, (each) => each.kind === 'status' && each.id === id);
}

/** Statuses that would have worn off end with the creature's life. */
export function kill(run: Run, target: Creature): void {
  if (target.restraints & (restraint.dead | restraint.invincible)) return;
  const { life, death } = run.game;
  if (life) target.counts[life.count] = 0;
  announce(run, 'statusGained', target, death);
  attach(run, target, newAttachment('status', death));
  if (hasTimed(target)) removeAttachments(run, target, isTimed);
}

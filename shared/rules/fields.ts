import type { LaidField } from '../state/shapes.ts';
import { creatureByUid } from '../state/state.ts';
import type { Creature } from '../state/state.ts';
import { reportFault } from './run.ts';
import type { Run } from './run.ts';
import { addStatus, removeAttachments } from './statuses.ts';

const mostFields = 100;

export function targetsOf(run: Run, field: LaidField): Creature[] {
  return field.targets.flatMap((uid) => creatureByUid(run.state, uid) ?? []);
}

export function addToField(run: Run, field: LaidField, creature: Creature): void {
  if (field.targets.includes(creature.who.uid)) return;
  field.targets.push(creature.who.uid);
  const status = run.game.get('field', field.id)?.status;
  if (status) addStatus(run, creature, status, { owner: field.owner, source: field.uid });
}

export function removeFromField(run: Run, field: LaidField, creature: Creature): void {
  field.targets = field.targets.filter((uid) => uid !== creature.who.uid);
  removeAttachments(run, creature, ({ source }) => source === field.uid);
}

export function layField(
  run: Run,
  id: string,
  targets: readonly Creature[],
  { owner = 0, group = 0, rounds = 0 }: Partial<Pick<LaidField, 'owner' | 'group' | 'rounds'>>,
): void {
  const { state } = run;
  const record = run.game.get('field', id);
  if (!record) return;
  if (state.fields.length >= mostFields) {
    reportFault(run, `Field “${record.name}”: At most ${mostFields} fields can be in play.`);
    return;
  }
  const field: LaidField = { uid: ++state.lastUid, id, owner, targets: [], group, rounds, ages: [0, 0, 0] };
  state.fields = [...state.fields, field];
  run.events?.push({ type: 'fieldLaid', field: id });
  for (const target of targets) addToField(run, field, target);
}

export function endField(run: Run, field: LaidField): void {
  run.state.fields = run.state.fields.filter((each) => each !== field);
  run.events?.push({ type: 'fieldEnded', field: field.id });
  for (const target of targetsOf(run, field)) removeFromField(run, field, target);
}

/** Brings a newcomer under the fields that lie over its group. */
export function enterFields(run: Run, creature: Creature): void {
  for (const field of run.state.fields) if (field.group === creature.group) addToField(run, field, creature);
}

/** Ends the fields whose targets have all left. */
export function dropEmptyFields(run: Run): void {
  for (const field of run.state.fields) {
    field.targets = targetsOf(run, field).map(({ who }) => who.uid);
    if (field.targets.length === 0) endField(run, field);
  }
}

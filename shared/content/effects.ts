import { boolean, choice, formula, list, reference, variant } from '../fields/define.ts';
import type { Fields, FormulaField, Subject, Variant } from '../fields/field.ts';

const subjects: Subject[] = ['char', 'target', 'owner', 'ability', 'damage', 'world'];

const amount = (help: string, initial: string): FormulaField => formula('Amount', help, subjects, { initial });

const rounds = formula('Rounds', 'How many rounds it lasts.', subjects, { blank: 'Until removed' });

const element = reference('Element', 'Decides which multipliers and resistance apply.', 'element', { blank: 'None' });

const pool = reference('Pool', 'The pool that changes.', 'pool', { blank: 'Life' });

const shared = {
  aim: choice('Aimed at', 'Who it touches.', {
    target: 'The target',
    actor: 'The actor',
    targetGroup: 'The target’s group',
    actorGroup: 'The actor’s group',
    bearers: 'The field’s targets',
    owner: 'The field’s owner',
  }),
  chance: formula('Chance', 'Whether it happens, such as 25% or 1d20 > 15.', subjects, {
    blank: 'Always',
    test: 'plain',
  }),
};

const save = boolean('Saving throw', 'A successful save halves damage and cancels anything else.');

function effect<F extends Fields>(label: string, help: string, fields: F): Variant & { fields: F & typeof shared } {
  return { label, help, fields: { ...fields, ...shared } };
}

export const effects = {
  damage: effect('Damage', 'Takes points from a pool.', {
    amount: amount('Points before multipliers and resistance. DAMAGE is the damage just dealt.', '1d6'),
    element,
    pool,
    skipResistance: boolean('Skip resistance', 'Ignores the target’s multipliers and resistance.'),
    save,
  }),
  heal: effect('Heal', 'Gives points back to a pool, up to its maximum.', {
    amount: amount('Points restored. DAMAGE is the damage just dealt.', '1d6'),
    element,
    pool,
  }),
  revive: effect('Revive', 'Brings the dead back to life.', {
    amount: amount('The life that they come back with.', '1'),
  }),
  addStatus: effect('Add status', 'Attaches a status, such as poison or a blessing.', {
    status: reference('Status', 'The status to attach.', 'status'),
    rounds,
    save,
  }),
  removeStatus: effect('Remove status', 'Takes a status away.', {
    status: reference('Status', 'The status to remove.', 'status'),
  }),
  addToken: effect('Add token', 'Gives tokens, or takes them away.', {
    token: reference('Token', 'The kind of token.', 'token'),
    amount: amount('How many. A negative number takes tokens away.', '1'),
  }),
  summon: effect('Summon', 'Calls monsters to fight on the side of whoever it is aimed at.', {
    monster: reference('Monster', 'What appears.', 'monster'),
    amount: amount('How many.', '1'),
  }),
  addField: effect('Add field', 'Lays a field, owned by the actor, over whoever it is aimed at.', {
    field: reference('Field', 'The field to lay.', 'field'),
    rounds,
  }),
};

export const effectList = list('Effects', 'What happens, in order.', variant('Effect', effects));

export type Effect = (typeof effectList.initial)[number];

/* Tamed monsters crossing to the party, and back. */
import { groupOf, hasLivingFoes, isAlive, isOpposed, isTame, livingFoeGroups, partyOf } from '../state/state.ts';
import type { Creature } from '../state/state.ts';
import { enlist } from './creatures.ts';
import { enterFields } from './fields.ts';
import { identify } from './identifying.ts';
import type { Run } from './run.ts';
import { defect, depart } from './summons.ts';

/** The bond of one that is in the party only for as long as it is tame. */
const byTaming = -1;

function adopt(run: Run, creature: Creature): void {
  identify(run, groupOf(run.state, creature), false);
  depart(run, creature);
  Object.assign(creature, { summoned: true, bond: byTaming, gold: 0, experience: 0 });
  enterFields(run, enlist(creature, run.state.groups[0]));
  run.events?.push({ type: 'joined', target: creature.who });
}

/**
 * After each round. The tame join the party as far as there is room, and the rest fight for it from where they stand,
 * until no foe is left. One whose taming has worn off turns on the party in a fight, and otherwise goes its way.
 */
export function settlePets(run: Run): void {
  const { state, game } = run;
  for (const member of partyOf(state)) {
    if (member.bond !== byTaming || isTame(member) || !isAlive(member)) continue;
    if (!hasLivingFoes(state)) {
      run.events?.push({ type: 'wanderedOff', target: member.who });
      depart(run, member);
    } else defect(run, Object.assign(member, { summoned: false, bond: 0 }));
  }
  for (const { side, members } of state.groups) {
    for (const member of side === 'foes' ? members : []) {
      if (isTame(member) && isAlive(member) && partyOf(state).length < game.rules.partySize) adopt(run, member);
    }
  }
  if (state.groups.some((group) => group.side === 'foes' && group.members.some(isOpposed))) return;
  for (const member of livingFoeGroups(state).flatMap(({ members }) => members.filter(isAlive))) {
    run.events?.push({ type: 'wanderedOff', target: member.who });
    depart(run, member);
  }
}

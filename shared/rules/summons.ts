import type { Group } from '../state/state.ts';
import { addFoeGroup, addMonster, largestGroup } from './creatures.ts';
import { enterFields } from './fields.ts';
import type { Run } from './run.ts';

function groupWithRoom(run: Run, monster: string, beside: Group): Group | undefined {
  const { state, game } = run;
  if (beside.mixed) {
    const most = beside.side === 'party' ? game.rules.partySize : largestGroup;
    return beside.members.length < most ? beside : undefined;
  }
  const kin = state.groups.find(
    ({ mixed, members }) => !mixed && members[0]?.who.id === monster && members.length < largestGroup,
  );
  return kin ?? (state.groups.length <= game.rules.groups ? addFoeGroup(run, beside.distance) : undefined);
}

/** Brings monsters in on the side of `beside`, as far as there is room. */
export function summon(run: Run, id: string, count: number, beside: Group): void {
  const monster = run.game.get('monster', id);
  for (let made = 0; monster && made < count; made++) {
    const group = groupWithRoom(run, id, beside);
    if (!group) {
      run.events?.push({ type: 'noRoom', monster: id });
      return;
    }
    const creature = addMonster(run, monster, group);
    run.events?.push({ type: 'summoned', target: creature.who });
    enterFields(run, creature);
  }
}

import {
  admitsRace,
  callingOf,
  canAdvance,
  changeClass,
  gainLevel,
  gainSpellLevel,
  raceOf,
  schoolSlot,
  spellLevelAllowed,
  trueLevel,
  withValue,
} from '../../rules/growth.ts';
import { spend } from '../../rules/rewards.ts';
import { Context } from '../../rules/run.ts';
import type { Run } from '../../rules/run.ts';
import { learnCalling, titleOfRank } from '../../rules/upbringing.ts';
import { wordOption } from '../../state/prompt.ts';
import type { Option } from '../../state/prompt.ts';
import type { FrameOf } from '../../state/shapes.ts';
import { canAct, classOf, creatureByUid, partyOf } from '../../state/state.ts';
import type { Creature } from '../../state/state.ts';
import { hindered, memberOption, menuWithBack, priced, recordOption } from '../menus.ts';
import { chosen, idIn, pop, uidIn } from '../play.ts';
import type { FrameBehaviour, Play } from '../play.ts';

function spellLevelOption(play: Play, member: Creature): Option[] {
  const { run } = play;
  const slot = schoolSlot(run, member);
  if (slot < 0) return [];
  const next = member.own[slot]! + 1;
  if (next > run.game.rules.spellLevels) return [wordOption('learn', 'mastered')];
  const price = Math.max(0, withValue(run, member, run.game.rules.spellLevelPrice, next));
  return [priced(play, wordOption('learn'), price, next > spellLevelAllowed(run, member) ? 'level' : undefined)];
}

function classOptions(run: Run, member: Creature): Option[] {
  const { game } = run;
  const taken = [classOf(member), ...member.past.formerClasses];
  return game.library.list('class').flatMap(({ id }) => {
    const calling = game.get('class', id)!;
    if (calling.entry.blank || taken.includes(id)) return [];
    const isReady = new Context(run, member).passes(calling.entry);
    return [
      hindered(
        recordOption('class', id),
        !admitsRace(calling, raceOf(member)) ? 'race' : isReady ? undefined : 'unskilled',
      ),
    ];
  });
}

function reviewOptions(play: Play, member: Creature): Option[] {
  const { run } = play;
  const exit = callingOf(run, member)?.exit;
  const mayLeave =
    exit && !exit.blank
      ? [wordOption('changeClass', new Context(run, member).passes(exit) ? undefined : 'unskilled')]
      : [];
  return [
    wordOption('levelUp', canAdvance(run, member) ? undefined : 'experience'),
    ...spellLevelOption(play, member),
    ...mayLeave,
  ];
}

export const review: FrameBehaviour<FrameOf<'review'>> = {
  advance(play, frame) {
    const { run } = play;
    const member = creatureByUid(run.state, frame.member);
    if (!member) {
      const options = partyOf(run.state).map((each) =>
        hindered(memberOption(each), canAct(each) && !each.summoned ? undefined : 'restrained'),
      );
      return menuWithBack({ type: 'board' }, options, 'exit');
    }
    const { who } = member;
    return frame.changing
      ? menuWithBack({ type: 'newClass', who }, classOptions(run, member))
      : menuWithBack({ type: 'review', who }, reviewOptions(play, member));
  },

  answer(play, frame, command) {
    const { run } = play;
    const option = chosen(command);
    const member = creatureByUid(run.state, frame.member);
    if (option === 'exit') pop(play);
    else if (!member) Object.assign(frame, { member: uidIn(option), changing: false });
    else if (option === 'back') Object.assign(frame, frame.changing ? { changing: false } : { member: 0 });
    else if (option === 'changeClass') frame.changing = true;
    else if (option === 'levelUp') {
      const former = titleOfRank(run, member);
      const gains = gainLevel(run, member);
      run.events?.push({ type: 'levelGained', target: member.who, level: trueLevel(run, member), gains });
      const title = titleOfRank(run, member);
      if (title !== former) run.events?.push({ type: 'titled', target: member.who, title });
    } else if (option === 'learn') {
      spend(run, spellLevelOption(play, member)[0]!.price!, member);
      const level = gainSpellLevel(run, member);
      run.events?.push({
        type: 'spellLevelGained',
        target: member.who,
        school: callingOf(run, member)!.school!,
        level,
      });
    } else {
      changeClass(run, member, idIn(option));
      learnCalling(run, member);
      run.events?.push({ type: 'classChanged', target: member.who, class: idIn(option) });
      frame.changing = false;
    }
  },
};

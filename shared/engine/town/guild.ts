import { alignments } from '../../content/kinds/class-life.ts';
import type { Alignment } from '../../content/kinds/class-life.ts';
import { allOf } from '../../content/library.ts';
import { rollHero } from '../../rules/creatures.ts';
import { admitsRace } from '../../rules/growth.ts';
import { admit, setAside } from '../../rules/roster.ts';
import type { Run } from '../../rules/run.ts';
import { dismiss } from '../../rules/summons.ts';
import type { Game } from '../../state/game.ts';
import { wordOption } from '../../state/prompt.ts';
import type { Hindrance, Option, Prompt } from '../../state/prompt.ts';
import type { FrameOf } from '../../state/shapes.ts';
import { awayFromGuild, classOf, isDefeated, partyOf } from '../../state/state.ts';
import type { Creature, GameState } from '../../state/state.ts';
import { hindered, memberOption, menuWithBack, recordOption } from '../menus.ts';
import { chosen, idIn, pop, uidIn } from '../play.ts';
import type { FrameBehaviour } from '../play.ts';

type Visit = FrameOf<'guild'>;

const mostWaiting = 200;

const waiting = (state: GameState): Creature[] => state.roster.filter(({ group }) => group !== awayFromGuild);
const heroesOf = (state: GameState): Creature[] =>
  [...partyOf(state), ...waiting(state)].filter(({ who }) => who.kind === 'hero');
const byUid = (state: GameState, uid: number): Creature | undefined =>
  [...partyOf(state), ...state.roster].find(({ who }) => who.uid === uid);
const portraitsOf = ({ settings }: Game): string[] => [...new Set(settings.portraits.filter((id) => id !== null))];

const looksOrName = ({ game }: Run): Visit['step'] => (portraitsOf(game).length > 0 ? 'portrait' : 'name');
/** Without any, alignment is not asked for. */
const hasGods = ({ library }: Game): boolean =>
  allOf(library, 'class').some(({ gods }) => Object.values(gods).some((god) => god.trim()));

function hall({ state, game }: Run): Option[] {
  const needs = (some: readonly unknown[]): Hindrance | undefined => (some.length > 0 ? undefined : 'nobody');
  const isFull = partyOf(state).length >= game.rules.partySize;
  return [
    wordOption('add', needs(waiting(state)) ?? (isFull ? 'partyFull' : undefined)),
    wordOption('remove', needs(partyOf(state))),
    wordOption('create', state.roster.length >= mostWaiting ? 'guildFull' : undefined),
    wordOption('rename', needs(heroesOf(state))),
    wordOption('delete', needs(waiting(state))),
    wordOption('saveParty'),
    wordOption('exit', isDefeated(state) ? 'nobody' : undefined),
  ];
}

function classes({ game }: Run, race: string | null): Option[] {
  return game.library.list('class').flatMap(({ id }) => {
    const calling = game.get('class', id)!;
    return calling.atCreation
      ? [hindered(recordOption('class', id), admitsRace(calling, race) ? undefined : 'race')]
      : [];
  });
}

function promptFor(run: Run, frame: Visit): Prompt | undefined {
  const { state, game } = run;
  const type = frame.step;
  if (type === 'hall') return { type: 'menu', topic: { type: 'guild' }, options: hall(run) };
  if (type === 'add' || type === 'delete') return menuWithBack({ type }, waiting(state).map(memberOption));
  if (type === 'remove') return menuWithBack({ type }, partyOf(state).map(memberOption));
  if (type === 'rename') return menuWithBack({ type }, heroesOf(state).map(memberOption));
  if (type === 'race')
    return menuWithBack(
      { type },
      game.library.list('race').map(({ id }) => recordOption('race', id)),
    );
  if (type === 'class') return menuWithBack({ type }, classes(run, frame.race));
  const who = byUid(state, frame.member)?.who;
  if (!who) return undefined;
  if (type === 'naming' || type === 'name') return { type: 'text', topic: { type, who } };
  if (type === 'deleting')
    return { type: 'menu', topic: { type, who }, options: [wordOption('no'), wordOption('yes')] };
  if (type === 'alignment')
    return menuWithBack(
      { type, who },
      (Object.keys(alignments) as Alignment[]).map((each) => wordOption(each)),
    );
  if (type === 'roll') return menuWithBack({ type, who }, [wordOption('keep'), wordOption('reroll')]);
  const faces = portraitsOf(game).map((picture, index): Option => ({
    id: `portrait:${picture}`,
    label: { type: 'portrait', picture, number: index + 1 },
  }));
  return menuWithBack({ type, who }, faces);
}

function strikeOff(state: GameState, uid: number): void {
  state.roster = state.roster.filter(({ who }) => who.uid !== uid);
}

/** A character in the making is on the roster, but away, until it has a name. */
function roll(run: Run, frame: Visit, calling: string | null): Visit['step'] {
  strikeOff(run.state, frame.member);
  const draft = rollHero(run, frame.race, calling);
  draft.group = awayFromGuild;
  run.state.roster.push(draft);
  frame.member = draft.who.uid;
  return 'roll';
}

/** Each gives the step that comes next. */
const answers: Record<Visit['step'], (run: Run, frame: Visit, answer: string, member: Creature) => Visit['step']> = {
  hall(run, frame, option) {
    Object.assign(frame, { member: 0, race: null });
    if (option === 'saveParty') run.events?.push({ type: 'saveOffered' });
    if (option === 'create') return run.game.library.list('race').length > 0 ? 'race' : 'class';
    return option === 'saveParty' ? 'hall' : (option as Visit['step']);
  },
  add(run, _frame, _option, member) {
    admit(run, member);
    return waiting(run.state).length > 0 && partyOf(run.state).length < run.game.rules.partySize ? 'add' : 'hall';
  },
  remove(run, _frame, _option, member) {
    if (member.summoned) dismiss(run, member);
    else setAside(run, member, 'atGuild');
    return partyOf(run.state).length > 0 ? 'remove' : 'hall';
  },
  rename: () => 'naming',
  naming(_run, _frame, name, member) {
    if (name) member.who = { ...member.who, name, named: true };
    return 'hall';
  },
  delete: () => 'deleting',
  deleting(run, _frame, option, member) {
    if (option === 'no') return 'delete';
    strikeOff(run.state, member.who.uid);
    run.events?.push({ type: 'deleted', target: member.who });
    return 'hall';
  },
  race(_run, frame, option) {
    frame.race = idIn(option);
    return 'class';
  },
  class: (run, frame, option) => roll(run, frame, idIn(option)),
  roll(run, frame, option, draft) {
    if (option === 'reroll') return roll(run, frame, classOf(draft));
    return hasGods(run.game) ? 'alignment' : looksOrName(run);
  },
  alignment(run, _frame, option, draft) {
    draft.past = { ...draft.past, alignment: option as Alignment };
    return looksOrName(run);
  },
  portrait(_run, _frame, option, draft) {
    draft.who = { ...draft.who, picture: idIn(option) };
    return 'name';
  },
  name(run, _frame, name, draft) {
    if (!name) return 'roll';
    draft.who = { ...draft.who, name };
    admit(run, draft);
    return 'hall';
  },
};

const stepsBack: Partial<Record<Visit['step'], Visit['step']>> = {
  class: 'race',
  roll: 'class',
  alignment: 'roll',
  portrait: 'roll',
};

export const guild: FrameBehaviour<Visit> = {
  advance({ run }, frame) {
    const prompt = promptFor(run, frame);
    if (!prompt) frame.step = 'hall';
    return prompt;
  },

  answer(play, frame, command) {
    const { run } = play;
    const option = chosen(command);
    if (option === 'exit') return pop(play);
    if (option === 'back') {
      if (frame.step === 'roll') strikeOff(run.state, frame.member);
      frame.step = stepsBack[frame.step] ?? 'hall';
      return;
    }
    if (option.startsWith('member:')) frame.member = uidIn(option);
    const answer = command.type === 'reply' ? command.text.trim().replace(/\s+/g, ' ') : option;
    frame.step = answers[frame.step](run, frame, answer, byUid(run.state, frame.member)!);
  },
};

/* The player picks, modifies or constructs a side. */
import { allOf } from '../../content/library.ts';
import { titleOf } from '../../content/records.ts';
import { describeFault } from '../../content/sides/faults.ts';
import { sideSizes } from '../../content/sides/kinds.ts';
import { pointsOf } from '../../content/sides/points.ts';
import type { Design } from '../../content/sides/traits.ts';
import { reportFault } from '../../rules/run.ts';
import type { Run } from '../../rules/run.ts';
import { takeSide } from '../../rules/sides/allegiance.ts';
import { alterCity } from '../../rules/sides/holdings.ts';
import type { Game } from '../../state/game.ts';
import { wordOption } from '../../state/prompt.ts';
import type { Option, Topic } from '../../state/prompt.ts';
import { heldCities } from '../../state/sides/cities.ts';
import { fullDesign, realmOf } from '../../state/sides/realm.ts';
import { hindered, menuWithBack } from '../menus.ts';
import { chosen, idIn, pop, push, uidIn } from '../play.ts';
import type { FrameBehaviour, Play } from '../play.ts';
import {
  armyOptions,
  blankDesign,
  draftAfter,
  extraOptions,
  firstFault,
  heroOptions,
  rowOptions,
  runestoneOptions,
  slotOptions,
  traitOptions,
} from './draft.ts';
import type { Draft, Drafting } from './draft.ts';

type Step = Drafting['step'];

const longestName = 40;

function sideOptions(game: Game): Option[] {
  return allOf(game.library, 'side').flatMap((side) => {
    if (!side.playable) return [];
    const fault = firstFault(game, side);
    return [
      hindered(
        { id: `side:${side.id}`, label: { type: 'sideName', id: side.id, ...(fault && { fault }) } },
        fault && 'invalid',
      ),
    ];
  });
}

function mayConstruct({ library, sides }: Game): boolean {
  // Fewer than three pairs leave no three traits that go together.
  return sides().rules.freedom === 'construct' && library.list('trait').length >= 2 * (1 + sideSizes.secondary);
}

function leadOption(game: Game, { draft, suspect }: Draft): Option {
  const fault = firstFault(game, draft, suspect);
  return hindered({ id: 'lead', label: { type: 'sideVerdict', ...(fault && { fault }) } }, fault && 'invalid');
}

const menus: Record<Exclude<Step, 'name' | 'pick'>, (game: Game, frame: Drafting) => Option[]> = {
  review: (game, frame) => [
    leadOption(game, frame),
    ...(game.sides().rules.freedom === 'pick' ? [] : [wordOption('modify')]),
  ],
  build: (game, frame) => [leadOption(game, frame), ...rowOptions(game, frame)],
  trait: traitOptions,
  slot: slotOptions,
  army: armyOptions,
  runestone: runestoneOptions,
  hero: (game, frame) => [...heroOptions(game, frame), wordOption('empty')],
  boat: (game) => [...extraOptions(game, 'boat'), wordOption('empty')],
};

/** The cities that the party held only as its old side's are lost, like any other. */
function changeSide(run: Run, side: string | null, design: Design | null): void {
  const held = heldCities(run.game.library, run.state.world);
  takeSide(run, side, design);
  for (const city of held) alterCity(run, city, {});
}

/** A modified side stands in for the author's, and so holds its cities, for as long as it keeps the primary trait. */
function lead(play: Play, { step, base, draft }: Drafting): undefined {
  const { run } = play;
  const { library, sides } = run.game;
  const original = library.get('side', base ?? '');
  const isUnchanged =
    original && (step === 'review' || JSON.stringify(fullDesign(library, original)) === JSON.stringify(draft));
  changeSide(run, original?.primary === draft.primary ? base : null, isUnchanged ? null : draft);
  const { onChosen } = sides().rules;
  if (onChosen !== null) run.state.world.pending.push(onChosen);
  return pop(play);
}

function stepAfter(frame: Drafting, option: string): Step {
  const { step, draft, place, base } = frame;
  const isFilled = draft.armies[place]?.monster != null;
  if (step === 'pick') return option === 'construct' ? 'build' : 'review';
  if (step === 'review') return option === 'modify' ? 'build' : 'pick';
  if (step === 'runestone') return 'slot';
  if (step === 'slot' && option.startsWith('stone:')) return 'slot';
  if (step === 'slot') return option === 'addRunestone' ? 'runestone' : option === 'chooseArmy' ? 'army' : 'build';
  if (step !== 'build') return 'build';
  if (option === 'back') return base === null ? 'pick' : 'review';
  const row = option.split(':')[0] as Step;
  return row === 'slot' && !isFilled ? 'army' : row;
}

/** The option that stands for what is chosen now, at which its menu opens. */
function currentOption({ step, base, draft, place, row }: Drafting): string {
  const options: Partial<Record<Step, string>> = {
    pick: `side:${base}`,
    build: row,
    trait: `trait:${[draft.primary, ...draft.secondary][place]}`,
    army: `monster:${draft.armies[place]?.monster}`,
    hero: `hero:${draft.heroes[place]}`,
    boat: `boat:${draft.boat}`,
  };
  return options[step] ?? '';
}

export function sideFrame({ library }: Game): Drafting {
  return { type: 'side', step: 'pick', base: null, draft: blankDesign(library), place: 0, row: 'name', suspect: [] };
}

export const choosing: FrameBehaviour<Drafting> = {
  advance(play, frame) {
    const { game, state } = play.run;
    const { step, place } = frame;
    if (step === 'pick') {
      const options = [...(mayConstruct(game) ? [wordOption('construct')] : []), ...sideOptions(game)];
      if (options.some(({ hindrance }) => !hindrance))
        return { type: 'menu', topic: { type: 'side.pick', current: currentOption(frame) }, options };
      reportFault(play.run, 'There is no side that can be played.');
      realmOf(state.world);
      return pop(play);
    }
    if (step === 'name') return { type: 'text', topic: { type: 'side.name' } };
    const { total, limit } = pointsOf(game.sides().reckoner, frame.draft);
    const topic: Topic = {
      type: `side.${step}`,
      number: place + 1,
      points: { total, limit },
      current: currentOption(frame),
    };
    return menuWithBack(topic, menus[step](game, frame));
  },

  answer(play, frame, command) {
    const { library } = play.run.game;
    const option = chosen(command);
    if (option === 'lead') return lead(play, frame);
    if (command.type === 'reply') {
      const name = [...command.text.trim().replace(/\s+/g, ' ')].slice(0, longestName).join('').trim();
      if (name) frame.draft = { ...frame.draft, name };
    } else if (frame.step === 'pick') {
      const base = idIn(option) || null;
      // A side that was being constructed is kept until another is picked.
      if (base === null && frame.base !== null) frame.draft = blankDesign(library);
      frame.base = base;
    } else if (frame.step === 'build')
      Object.assign(frame, { place: Math.max(0, uidIn(option) - 1), row: option === 'back' ? 'name' : option });
    else Object.assign(frame, draftAfter(play.run.game, frame, option));

    frame.step = stepAfter(frame, option);
    if (frame.step === 'review')
      frame.draft = fullDesign(library, library.get('side', frame.base ?? '') ?? frame.draft);
  },
};

/** Gives a party that has yet to have a side its own, or has the player choose. Returns whether it did either. */
export function settleSide(play: Play): boolean {
  const { run } = play;
  const { game, state } = run;
  if (state.world.realm || game.library.list('trait').length === 0) return false;
  const { chosen: when, side } = game.sides().rules;
  if (when === 'later' || (when === 'atStart' && game.library.list('side').length === 0 && !mayConstruct(game)))
    return false;
  if (when === 'atStart') push(play, sideFrame(game));
  else adopt(run, side);
  return true;
}

/** An author's side, unless it breaks the rules. */
export function adopt(run: Run, id: string | null): void {
  const side = run.game.library.get('side', id ?? '');
  const fault = side && firstFault(run.game, side);
  realmOf(run.state.world);
  if (!side) reportFault(run, 'The side that the party should have is not there.');
  else if (fault)
    reportFault(run, `${titleOf('side', side)} cannot be played. ${describeFault(run.game.library, fault)}`);
  else changeSide(run, id, null);
}

import type { Step } from '../../content/script/script.ts';
import { noAids, push, startSpecial } from '../../engine/play.ts';
import type { Fate, Play } from '../../engine/play.ts';
import { programOf } from '../../engine/specials/program.ts';
import type { Line } from '../../engine/specials/program.ts';
import { Stage } from '../../engine/specials/stage.ts';
import { valueAt } from '../../fields/walk.ts';
import { isInZone } from '../../rules/surroundings.ts';
import type { Game } from '../../state/game.ts';
import type { Foes, Frame, FrameOf } from '../../state/shapes.ts';
import type { PlacedSpells } from './deadly.ts';
import { isCondition, isDecisive, namedByFields, namedByFormulas, partsOf, writesOf } from './step-names.ts';
import type { Instruction, Named } from './step-names.ts';
import type { Survey } from './survey.ts';

/** Chooses among so many ways that things could go. 0 is the lucky one, where there is such a thing. */
export type Picker = (ways: number) => number;

export interface LineFacts {
  step: Step;
  named: Named[];
  /** Its dice are worth trying every way. */
  isDecisive: boolean;
  /** It can branch, or change something that the solver follows. */
  isTelling: boolean;
  /** The song that it listens for. */
  song: string | undefined;
  /** It is no matter of chance, and holds where the placement names one of these. */
  placedSpells: string[] | undefined;
}

/** Reads the line that a special is about to run. */
export class Lines {
  private readonly game: Game;
  private readonly survey: Survey;
  private readonly known = new Map<Line, LineFacts>();

  constructor(game: Game, survey: Survey) {
    this.game = game;
    this.survey = survey;
  }

  at(frame: Frame | undefined): LineFacts | undefined {
    if (frame?.type !== 'script') return undefined;
    const special = this.game.get('special', frame.special);
    const line = special && programOf(special.script)[frame.line];
    if (!line?.path) return undefined;
    if (!this.known.has(line))
      this.known.set(
        line,
        this.read(valueAt(this.game.library.get('special', frame.special)!.script, line.path) as Step),
      );
    return this.known.get(line);
  }

  private read(step: Step): LineFacts {
    const parts = partsOf(step);
    const isFollowed = ({ kind, id }: Named): boolean => id === null || this.survey.tested.has(`${kind}/${id}`);
    const own = parts.flatMap(namedByFields);
    const named = [...own, ...parts.flatMap((part) => namedByFormulas(this.game.vocabulary, part))].filter(isFollowed);
    const isTest = parts.some(isCondition);
    const decides = parts.some(isDecisive) && (isTest || own.every(isFollowed));
    const changes = writesOf(step).some((each) => each === 'squares' || each === 'fight' || each === 'time');
    const song = parts.find(
      (part): part is Instruction & { song: string } => 'song' in part && part.type === 'chance',
    )?.song;
    const { placedSpells } = (parts[0] ?? {}) as Partial<PlacedSpells>;
    return { step, named, song, placedSpells, isDecisive: decides, isTelling: decides || changes || named.length > 0 };
  }
}

/** The solver's fate. It tries every pick, and a walkthrough makes those that were written down. */
export function pickedFate(playOf: () => Play, lines: Lines, survey: Survey, pick: Picker, onFight?: OnFight): Fate {
  const line = (): LineFacts | undefined => lines.at(playOf().run.state.frames.at(-1));
  const either = (otherwise: boolean): boolean => (line()?.isDecisive ? pick(2) === 0 : otherwise);
  const isUnheard = (): boolean => line()?.song !== undefined && isInZone(playOf().run, 'silent');
  const placedSpell = (): string | null | undefined =>
    new Stage(playOf(), playOf().run.state.frames.at(-1) as FrameOf<'script'>).placement?.spell;

  return {
    dice: {
      roll: (count, sides) => count + (line()?.isDecisive ? pick(count * (sides - 1) + 1) : 0),
      chance(percent) {
        const { isDecisive = false, placedSpells } = line() ?? {};
        if (placedSpells) return placedSpells.includes(placedSpell() ?? '');
        return percent >= 100 ? isDecisive : percent > 0 && !isUnheard() && either(false);
      },
    },
    isDaytime: () => either(true),
    canPay: () => either(true),
    fight(met, inescapable) {
      const play = playOf();
      const { game, state } = play.run;
      const step = line()?.step;
      // Reinforcements are part of a fight that has been settled already.
      const isUnderWay = (frame: Frame, index: number): boolean => {
        const [fight, next] = [lines.at(frame)?.step, state.frames[index + 1]];
        return fight?.type === 'fight' && next?.type === 'script' && next.special === fight.eachRound;
      };
      if (step && state.frames.some(isUnderWay)) return 'won';
      const quarry = step?.type === 'wander' ? survey.quarryAt(state.world.map, [state.world]) : [];
      const foes =
        quarry.length > 0
          ? [met, ...quarry.map((monster) => [{ monster, count: null }])][pick(quarry.length + 1)]!
          : met;
      const result = step && !inescapable && pick(2) === 1 ? 'fled' : 'won';
      onFight?.(foes, result);
      for (const prizes of result === 'won' && foes[0] ? survey.prizesOf(foes[0].monster, state.world.map) : []) {
        const item = prizes[pick(prizes.length)];
        if (item) push(play, { type: 'gift', item, count: 1 });
      }
      const eachRound = step?.type === 'fight' ? step.eachRound : null;
      const onWounded = foes.map(({ monster }) => game.get('monster', monster)?.onWounded ?? null);
      for (const special of new Set([...onWounded, eachRound])) {
        const isRunning = state.frames.some((frame) => frame.type === 'script' && frame.special === special);
        // A monster can be slain with no wound before, but every fight has a first round.
        if (special && !isRunning && survey.matters(special, true) && (special === eachRound || pick(2) === 0))
          startSpecial(play, special);
      }
      return result;
    },
    aids: { ...noAids, noWanderers: true },
  };
}

type OnFight = (foes: Foes, result: 'won' | 'fled') => void;

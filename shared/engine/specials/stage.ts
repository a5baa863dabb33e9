import type { Placement } from '../../content/grid.ts';
import { kinds, titleOf } from '../../content/records.ts';
import type { Kind } from '../../content/records.ts';
import type { PlainStep } from '../../content/script/script.ts';
import type { Given } from '../../fields/field.ts';
import type { WordBlank } from '../../formula/blanks.ts';
import { reportFault } from '../../rules/run.ts';
import type { Context, Run } from '../../rules/run.ts';
import { terrainOf } from '../../rules/surroundings.ts';
import { godOf } from '../../rules/upbringing.ts';
import type { Compiled, GameFormula, Message } from '../../state/compiled.ts';
import type { GameEvent } from '../../state/events.ts';
import type { FrameOf, World } from '../../state/shapes.ts';
import { creatureName, leaderOf, partyOf } from '../../state/state.ts';
import type { Creature, GameState } from '../../state/state.ts';
import type { Terrain } from '../../state/terrain.ts';
import { worldContext } from '../play.ts';
import type { Play } from '../play.ts';

/** How a step ends its special: this one only, or its callers too, and then with or without being used up. */
export type Ending = 'stop' | 'leave' | 'retreat';

export interface StepBehaviour<S> {
  run(stage: Stage, step: S): Ending | void;
  /** Runs once a frame that `run` pushed has finished. */
  resume?(stage: Stage, step: S): Ending | void;
}

/** A behaviour for each of a set of steps. The compiler insists on them all. */
export type StepBehaviours<Steps> = {
  [Type in keyof Steps & PlainStep['type']]: StepBehaviour<Compiled<Extract<PlainStep, { type: Type }>>>;
};

/** A running special, with the square that it runs on. */
export class Stage {
  readonly play: Play;
  readonly frame: FrameOf<'script'>;
  readonly run: Run;
  readonly state: GameState;
  readonly world: World;

  constructor(play: Play, frame: FrameOf<'script'>) {
    this.play = play;
    this.frame = frame;
    this.run = play.run;
    this.state = play.run.state;
    this.world = play.run.state.world;
  }

  get title(): string {
    const { special } = this.frame;
    return titleOf('special', this.run.game.library.summary('special', special) ?? { name: special });
  }

  get terrain(): Terrain | undefined {
    return terrainOf(this.run, this.frame.at.map);
  }

  get placement(): Placement | undefined {
    const { at, spot } = this.frame;
    return spot === null ? undefined : this.terrain?.placementAt(at, spot);
  }

  tell(event: GameEvent): void {
    this.run.events?.push(event);
  }

  fault(message: string): void {
    reportFault(this.run, `${this.title}: ${message}`);
  }

  context(char?: Creature): Context {
    const context = worldContext(this.play, char);
    context.placement = this.placement?.number ?? 0;
    return context;
  }

  whole(formula: GameFormula, char?: Creature): number {
    return this.context(char).whole(formula);
  }

  /** The record that a step names, or else its placement. A missing one is reported. */
  given(kind: Exclude<Given, 'to'>, id: string | null): string | undefined {
    return this.known(kind, id ?? this.placement?.[kind] ?? null);
  }

  known(kind: Kind, id: string | null): string | undefined {
    if (id !== null && this.run.game.library.summary(kind, id)) return id;
    this.fault(
      id === null ? `A step has no ${kinds[kind].noun} to work with.` : `A step’s ${kinds[kind].noun} is gone.`,
    );
    return undefined;
  }

  say(message: Message): string {
    return message
      .map((part) =>
        typeof part === 'string' ? part : 'word' in part ? this.word(part.word) : String(this.whole(part)),
      )
      .join('');
  }

  private word(blank: WordBlank): string {
    if (blank === 'god')
      return (
        partyOf(this.state)
          .map((member) => godOf(this.run, member))
          .find(Boolean) ?? ''
      );
    if (blank !== 'leader') return blank === 'answer' ? this.state.replies.text.trim() : (this.placement?.text ?? '');
    const leader = leaderOf(this.state);
    return leader ? creatureName(this.run.game.library, leader.who) : '';
  }
}

import type { Library } from '../../content/library.ts';
import { makeStep } from '../../content/script/script.ts';
import type { Step } from '../../content/script/script.ts';
import { lazily } from '../../lazily.ts';
import { isForGroup } from '../../rules/targeting.ts';
import type { CompiledEffect, GameFormula } from '../../state/compiled.ts';
import { Game } from '../../state/game.ts';
import { placedIn } from './magic.ts';
import { isCastAtOnce } from './step-names.ts';
import type { Instruction } from './step-names.ts';

/** This much damage, or this many levels drained, is meant to kill. */
const certainDeath = 999;

/** Marks a lost game that stands for the party's fall. */
interface Fall {
  felledBy: 'step' | 'spell';
}

/** Marks a test that holds where the placement names one of these spells. */
export interface PlacedSpells {
  placedSpells: string[];
}

export const felledBy = (part: Instruction): Fall['felledBy'] | undefined => (part as Partial<Fall>).felledBy;

const fallBy = (felledBy: Fall['felledBy']): Step & Fall => ({ ...makeStep('endGame', { lost: true }), felledBy });

const isSure = ({ blank, constant = 0 }: GameFormula): boolean => blank || constant !== 0;

/** Knows the steps that no party survives, whatever its luck. */
export class DeadlySteps {
  private readonly game: Game;
  private readonly placedSpells: () => string[];

  constructor(library: Library) {
    this.game = new Game(library);
    this.placedSpells = lazily(() => placedIn(library, 'spell'));
  }

  /** What the solver plays in its place, if it can be deadly. */
  endFor(step: Step): Step | undefined {
    if (step.type !== 'cast') return this.isDeadly(step) ? fallBy('step') : undefined;
    if (!isCastAtOnce(step)) return undefined;
    const fells = (spell: string): boolean => this.isDeadlySpell(spell, step.on === 'everyone');
    if (step.spell !== null) return fells(step.spell) ? fallBy('spell') : undefined;
    const placed: PlacedSpells = { placedSpells: this.placedSpells().filter(fells) };
    if (placed.placedSpells.length === 0) return undefined;
    return makeStep('if', { condition: { type: 'chance', percent: '50', ...placed }, then: [fallBy('spell')] });
  }

  private isDeadly(step: Step): boolean {
    if (!('on' in step) || step.on !== 'everyone') return false;
    if (step.type === 'status') return !step.remove && this.fells(step.status, step.rounds.trim() === '');
    const isOnLife = step.type === 'damage' || (step.type === 'drain' && this.isLife(step.pool));
    return isOnLife && Number(step.amount) >= certainDeath;
  }

  private isDeadlySpell(id: string, isOnEveryone: boolean): boolean {
    const spell = this.game.spell(id);
    const tier = spell?.tiers[0];
    if (!spell || !tier || !isSure(tier.hit)) return false;
    const targetsAll = isForGroup(spell) || (isOnEveryone && spell.target !== 'none');
    const reachesAll = ({ aim }: CompiledEffect): boolean =>
      aim === 'targetGroup' || aim === 'actorGroup' || (targetsAll && (aim === 'target' || aim === 'bearers'));
    const isNeverUndone = spell.duration === 'permanent' || spell.duration === 'continuous';
    return tier.effects.some((each) => reachesAll(each) && isSure(each.chance) && this.kills(each, isNeverUndone));
  }

  /** A saving throw only halves damage, and cancels anything else. */
  private kills(effect: CompiledEffect, isNeverUndone: boolean): boolean {
    if (effect.type === 'addStatus')
      return !effect.save && this.fells(effect.status, isNeverUndone && effect.rounds.blank);
    const takesLife =
      (effect.type === 'damage' && this.isLife(effect.pool)) || (effect.type === 'drainLevel' && !effect.save);
    return takesLife && (effect.amount.constant ?? 0) >= certainDeath;
  }

  private isLife(pool: string | null): boolean {
    return pool === null || pool === this.game.life?.id;
  }

  private fells(status: string | null, isForGood: boolean): boolean {
    const { stopsActions = false, endsWithCombat } = this.game.library.get('status', status ?? '') ?? {};
    return status === this.game.death || (stopsActions && !endsWithCombat && isForGood);
  }
}

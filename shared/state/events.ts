import type { GroupSummary, Hindrance } from './prompt.ts';
import type { AbilityKey, Identity } from './shapes.ts';
import type { Turn } from './state.ts';

/** A plain attack, which is told in the same sentence as its result. */
export interface Blow {
  actor: Identity;
  weapon: string | null;
}

/** What happened, as data. `text/` words it for whoever shows it. */
export type GameEvent =
  | { type: 'stepped'; through: 'open' | 'door' | 'secret' }
  | { type: 'turned' | 'bumped' | 'teleported' }
  | { type: 'enteredMap'; map: string }
  | { type: 'printed'; text: string }
  | { type: 'replied'; text: string }
  | { type: 'encountered'; groups: GroupSummary[] }
  | { type: 'roundBegan'; round: number; turn: Turn }
  | { type: 'foesAdvanced'; group: GroupSummary }
  | { type: 'partyAdvanced' | 'escaped' | 'escapeFailed' | 'won' | 'defeated' }
  | { type: 'used'; actor: Identity; ability: AbilityKey; item: string | null }
  | { type: 'hindered'; actor: Identity; ability: AbilityKey; hindrance: Hindrance }
  | { type: 'missed'; target: Identity; blow: Blow | null }
  | { type: 'damaged'; target: Identity; amount: number; pool: string; shielded: number; blow: Blow | null }
  | { type: 'healed'; target: Identity; amount: number; pool: string }
  | { type: 'saved' | 'died' | 'revived' | 'summoned'; target: Identity }
  | { type: 'noRoom'; monster: string }
  | { type: 'statusGained' | 'statusLost'; target: Identity; status: string }
  | { type: 'tokens'; target: Identity; token: string; change: number; total: number }
  | { type: 'fieldLaid' | 'fieldEnded' | 'upkeepUnpaid'; field: string }
  | { type: 'itemGained' | 'itemLost' | 'equipped' | 'unequipped'; who: Identity; item: string }
  | { type: 'itemLeft'; item: string }
  | { type: 'goldShared' | 'experienceShared'; each: number }
  | { type: 'diceRolled'; sides: number; faces: number[] }
  | { type: 'chanceRolled'; percent: number; happened: boolean }
  | { type: 'result'; actor: Identity; formula: string; value: number }
  /** A mistake in the game's records, for its author. The game goes on. */
  | { type: 'fault'; message: string };

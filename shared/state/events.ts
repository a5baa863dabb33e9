import type { Zone } from '../content/common-fields.ts';
import type { GroupSummary, Hindrance, ItemName } from './prompt.ts';
import type { AbilityKey, Identity } from './shapes.ts';
import type { SideEvent } from './sides/messages.ts';
import type { Turn } from './state.ts';

/** An attack with a weapon, which is told in the same sentence as its result. */
export interface Blow {
  actor: Identity;
  weapon: string | null;
  /** A monster's ranged attack. */
  ranged: boolean;
  /** The monster's own message has told of it already. */
  isTold: boolean;
}

/** Events that are always told in the same words. */
export type PlainEvent =
  | ('partyAdvanced' | 'escaped' | 'escapeFailed' | 'won' | 'defeated' | 'peace' | 'foesWithdrew')
  | ('nothingHere' | 'lightKindled' | 'scried' | 'phased' | 'phaseFailed' | 'trapsDestroyed' | 'trapFoiled')
  | ('fizzled' | 'spellShattered' | 'unknownCode' | 'chestEmpty' | 'chestOpened' | 'trapSprung' | 'restBroken')
  | ('unanswered' | 'friendly' | 'partedInPeace' | 'chestFound' | 'lootRuined' | 'noSuchNotes');

/** Events that say one thing of one creature. */
export type CreatureEvent =
  | ('saved' | 'died' | 'revived' | 'summoned' | 'vanished' | 'joined' | 'departed' | 'defected' | 'waitsAtGuild')
  | ('levelDrained' | 'levelsRestored' | 'aged' | 'rejuvenated' | 'disarmed' | 'pooled' | 'deleted')
  | ('poisonDeepened' | 'lost' | 'warded' | 'miscast' | 'cowered' | 'faltered' | 'wanderedOff');

export type Interruption = 'fumble' | 'damage' | 'silence' | 'action' | 'instrument' | 'restraint';

/** What happened, as data. `text/` words it for whoever shows it. */
export type GameEvent =
  | SideEvent
  | { type: PlainEvent }
  | { type: CreatureEvent; target: Identity }
  | { type: 'stepped'; through: 'open' | 'door' | 'secret' | 'revealed' }
  | { type: 'bumped'; into: 'wall' | 'locked' | 'water' }
  | { type: 'turned' | 'spun' | 'teleported' | 'logCleared' | 'saveOffered' }
  | { type: 'enteredMap'; map: string }
  | { type: 'enteredZone'; zone: Exclude<Zone, 'water'> }
  | { type: 'doorsFound'; count: number }
  | { type: 'clock'; day: number; hour: number }
  | { type: 'sound'; sound: string }
  | { type: 'printed'; text: string }
  | { type: 'spoke'; speaker: string; text: string }
  | { type: 'replied'; text: string }
  | { type: 'encountered'; groups: GroupSummary[] }
  | { type: 'roundBegan'; round: number; turn: Turn }
  | { type: 'foesAdvanced' | 'groupMoved' | 'recognised'; group: GroupSummary }
  /** `whim` picks among a monster's messages. */
  | { type: 'used'; actor: Identity; ability: AbilityKey; item: ItemName | null; targets: Identity[]; whim: number }
  | { type: 'cried'; cry: 'attack' | 'flee' | 'call'; actor: Identity; target: Identity | null; whim: number }
  | { type: 'verse'; actor: Identity; song: string; instrument: ItemName; turn: number; length: number }
  | { type: 'songLearnt'; song: string }
  | { type: 'songFinished'; actor: Identity; song: string }
  | { type: 'songBroken'; actor: Identity; song: string; by: Interruption }
  | { type: 'notesPlayed'; actor: Identity; instrument: ItemName; notes: string }
  | { type: 'skillRose'; target: Identity; skill: string; rank: number }
  | { type: 'titled'; target: Identity; title: string }
  | { type: 'questAdvanced'; quest: string; stage: number }
  | { type: 'inspected'; target: Identity; trap: string | null }
  | { type: 'spellEnded'; ability: AbilityKey }
  | { type: 'hindered'; actor: Identity; ability: AbilityKey; hindrance: Hindrance }
  | { type: 'missed'; target: Identity; blow: Blow | null }
  | { type: 'failed'; target: Identity }
  | {
      type: 'damaged';
      target: Identity;
      amount: number;
      pool: string;
      shielded: number;
      blow: Blow | null;
      element: string | null;
    }
  | { type: 'healed'; target: Identity; amount: number; pool: string }
  | { type: 'noRoom'; monster: string }
  | { type: 'statusGained' | 'statusLost'; target: Identity; status: string }
  | { type: 'tokens'; target: Identity; token: string; change: number; total: number }
  | { type: 'fieldLaid' | 'fieldEnded' | 'upkeepUnpaid'; field: string }
  | ({ type: 'itemGained' | 'itemLost' | 'equipped' | 'unequipped' | 'itemDrained'; who: Identity } & ItemName)
  | ({ type: 'itemLeft' | 'keyGained' | 'keyLost' | 'identified' } & ItemName)
  | { type: 'goldShared' | 'experienceShared' | 'goldPaid' | 'goldReceived'; amount: number }
  | { type: 'levelGained'; target: Identity; level: number; gains: { stat: string; amount: number }[] }
  | { type: 'spellLevelGained'; target: Identity; school: string; level: number }
  | { type: 'classChanged'; target: Identity; class: string }
  | { type: 'spellLearnt'; target: Identity; spell: string }
  | { type: 'diceRolled'; sides: number; faces: number[] }
  | { type: 'chanceRolled'; percent: number; happened: boolean }
  | { type: 'result'; actor: Identity; formula: string; value: number }
  /** A mistake in the game's records, for its author. The game goes on. */
  | { type: 'fault'; message: string };

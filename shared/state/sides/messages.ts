/* The events, topics and options that a game with sides adds. */
import type { Reference } from '../../content/references.ts';
import type { CaptureDeed } from '../../content/sides/capture.ts';
import type { Fault } from '../../content/sides/faults.ts';
import type { Match, Relation } from '../../content/sides/standings.ts';
import type { FrameOf, Identity } from '../shapes.ts';

export type SideEvent =
  | { type: 'sideTaken'; side: string | null; name: string | null }
  | { type: 'relationChanged'; side: string; relation: Relation }
  | { type: 'troopsMet'; side: string; relation: Relation }
  | {
      type: 'citySeen';
      city: string;
      level: number;
      trait: string | null;
      isHeld: boolean;
      owner: string | null;
      relation: Relation;
    }
  | { type: 'garrisonSeen'; groups: { monster: string; count: number }[] }
  | { type: 'cityCaptured'; city: string; deed: CaptureDeed | 'fealty' | 'restore'; level: number }
  | { type: 'cityGained' | 'cityLost' | 'cityWasted'; city: string }
  | { type: 'raided'; city: string; side: string; isHeld: boolean }
  | { type: 'posted' | 'marched' | 'troopFell'; target: Identity; city: string }
  | { type: 'armyEarned'; monster: string; slot: number }
  | { type: 'runestoneFound'; runestone: string }
  | { type: 'runestoneSet'; runestone: string; monster: string }
  | { type: 'embarked' | 'landed' | 'boatGained'; boat: string };

export type SideTopic =
  | `side.${FrameOf<'side'>['step']}`
  | `realm.${FrameOf<'realm'>['step'] | 'inlay' | 'earn'}`
  | `city.${'gate' | 'capture' | 'hall' | 'ruins' | FrameOf<'barracks'>['step'] | 'hire' | 'offer'}`;

export type SideWord =
  | ('side' | 'lead' | 'modify' | 'construct' | 'empty' | 'addRunestone' | 'chooseArmy')
  | ('pouch' | 'cities' | 'relations' | 'keepStone' | 'forgo')
  | ('fealty' | 'assault' | 'streets' | 'restore' | 'enlarge')
  | ('recruit' | 'garrison' | 'station' | 'toParty' | 'toGarrison' | 'march' | 'disband' | 'decline');

export type SideHindrance =
  'invalid' | 'chosen' | 'opposed' | 'stonesFull' | 'noSpecial' | 'garrisonFull' | 'marching' | 'needed';

export type SideLabel =
  /** Something that can be chosen, with what it would add to the tally. */
  | {
      type: 'sidePart';
      kind: 'trait' | 'monster' | 'hero' | 'runestone' | 'boat';
      id: string;
      points?: number;
      match?: Match;
      isSet?: boolean;
    }
  | { type: 'sideName'; id: string; relation?: Relation; fault?: Fault }
  /** One line of a side in the making. */
  | {
      type: 'sideRow';
      row: 'name' | 'primary' | 'secondary' | 'slot' | 'hero' | 'boat';
      number: number;
      value: Reference | string | null;
      points?: number;
      fault?: Fault;
    }
  | { type: 'sideVerdict'; fault?: Fault }
  | { type: 'cityDeed'; deed: CaptureDeed; level: number; gold: number }
  | { type: 'cityName'; id: string; level: number; troops: number; rounds?: number }
  | { type: 'troop'; who: Identity; rounds: number };

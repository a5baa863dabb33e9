import * as z from 'zod';
import type { Alignment } from '../content/kinds/class-life.ts';
import type { Kind } from '../content/records.ts';
import { Refusal } from '../content/refusal.ts';
import { describeIssue } from '../fields/schema.ts';
import type { AbilityKey, Identity } from './shapes.ts';
import type { SideHindrance, SideLabel, SideTopic, SideWord } from './sides/messages.ts';

export const ways = ['forward', 'backward', 'left', 'right', 'around', 'stepLeft', 'stepRight'] as const;
export type Way = (typeof ways)[number];

const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('move'), way: z.enum(ways) }),
  z.object({ type: z.literal('choose'), option: z.string() }),
  z.object({ type: z.literal('reply'), text: z.string().max(200) }),
  /** Writes on the automap. It is taken at any prompt, and changes nothing else. */
  z.object({ type: z.literal('note'), x: z.int(), y: z.int(), text: z.string().max(200) }),
]);

export type Command = z.infer<typeof commandSchema>;

export function parseCommand(value: unknown): Command {
  const result = commandSchema.safeParse(value);
  if (!result.success) throw new Refusal(`That is not a command (${describeIssue(result.error)}).`);
  return result.data;
}

/** Options that are always worded the same. Each is also its option's id. */
export type MenuWord =
  | SideWord
  | ('continue' | 'yes' | 'no' | 'back' | 'leave' | 'exit')
  | ('fight' | 'advance' | 'run' | 'repeat' | 'auto' | 'peace' | 'letPass')
  | ('open' | 'inspect' | 'disarm')
  | ('song' | 'improvise' | 'notes' | 'playOn' | Alignment)
  | (
      | 'attack'
      | 'shoot'
      | 'partyAttack'
      | 'defend'
      | 'pass'
      | 'cast'
      | 'use'
      | 'sing'
      | 'act'
      | 'code'
      | 'cross'
      | 'uncross'
    )
  | ('view' | 'examine' | 'camp' | 'reorder' | 'time' | 'done')
  | ('equip' | 'unequip' | 'drop' | 'pool' | 'dismiss')
  | ('add' | 'remove' | 'create' | 'rename' | 'delete' | 'saveParty' | 'keep' | 'reroll')
  | ('buy' | 'sell' | 'identify' | 'levelUp' | 'learn' | 'changeClass');

export interface Cost {
  pool: string;
  amount: number;
}

export interface GroupSummary {
  monster: Identity;
  count: number;
  distance: number;
}

/** An item as the party knows it. */
export interface ItemName {
  item: string;
  unknown?: boolean;
  count?: number;
}

export interface ItemLabel extends ItemName {
  type: 'item';
  tier: number;
  count: number;
  equipped: boolean;
  chargesLeft: number | null;
  holder: Identity | null;
}

export type Label =
  | SideLabel
  | { type: 'word'; word: MenuWord }
  | { type: 'text'; text: string }
  | { type: 'record'; kind: Extract<Kind, 'race' | 'class' | 'trap'>; id: string }
  | { type: 'portrait'; picture: string; number: number }
  | { type: 'creature'; who: Identity }
  | { type: 'giveTo'; who: Identity }
  | { type: 'group'; group: GroupSummary }
  | { type: 'ability'; ability: AbilityKey; tier: number | null; costs: Cost[] }
  | ItemLabel;

export type Hindrance =
  | SideHindrance
  | ('cost' | 'gold' | 'range' | 'restrained' | 'combatOnly' | 'notInCombat' | 'unskilled' | 'nothing')
  | ('class' | 'race' | 'packFull' | 'partyFull' | 'unequipped' | 'spent' | 'noBow' | 'noInstrument')
  | (
      | 'antiMagic'
      | 'silence'
      | 'experience'
      | 'level'
      | 'mastered'
      | 'nobody'
      | 'inescapable'
      | 'needless'
      | 'looked'
      | 'wrongInstrument'
      | 'notOnThis'
      | 'spellUnknown'
      | 'resting'
      | 'guildFull'
    );

export interface Option {
  id: string;
  label: Label;
  /** It is reached some other way than by the list, as a member is by a portrait. */
  aside?: boolean;
  /** In gold. */
  price?: number;
  /** Why it cannot be chosen now. */
  hindrance?: Hindrance;
}

export interface Topic {
  type:
    | SideTopic
    | ('pause' | 'question' | 'speech' | 'join' | 'chest' | 'who' | 'target' | 'stance' | 'brawl' | 'possessed')
    | ('orders' | 'spells' | 'items' | 'actions' | 'songs' | 'code' | 'sheet' | 'carried' | 'gift' | 'reorder')
    | ('guild' | 'add' | 'remove' | 'rename' | 'naming' | 'delete' | 'deleting')
    | ('instrument' | 'notes' | 'alignment')
    | ('friendly' | 'loot' | 'open' | 'inspect' | 'disarm' | 'trap')
    | ('race' | 'class' | 'roll' | 'portrait' | 'name')
    | ('shop' | 'counter' | 'buy' | 'sell' | 'identify' | 'board' | 'review' | 'newClass' | 'offer');
  /** The author's own words, where they are the heading. */
  text?: string;
  speaker?: string;
  who?: Identity;
  item?: ItemName;
  /** Any other record that the heading names. */
  about?: { kind: Kind; id: string };
  groups?: GroupSummary[];
  /** Of a side in the making. */
  points?: { total: number; limit: number };
  /** The option at which the menu opens. */
  current?: string;
  number?: number;
}

/** What the game waits for. It holds data, never sentences of the engine's. */
export type Prompt =
  | { type: 'explore'; options: Option[] }
  | { type: 'menu'; topic: Topic; options: Option[] }
  | { type: 'text'; topic: Topic }
  | { type: 'over'; won: boolean; text: string; picture: string | null };

export function wordOption(word: MenuWord, hindrance?: Hindrance): Option {
  const label = { type: 'word', word } as const;
  return hindrance ? { id: word, label, hindrance } : { id: word, label };
}

export function optionsOf(prompt: Prompt): Option[] {
  return prompt.type === 'explore' || prompt.type === 'menu' ? prompt.options : [];
}

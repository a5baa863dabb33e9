import * as z from 'zod';
import { Refusal } from '../content/refusal.ts';
import { describeIssue } from '../fields/schema.ts';
import type { AbilityKey, Identity } from './shapes.ts';

export const ways = ['forward', 'backward', 'left', 'right', 'around'] as const;
export type Way = (typeof ways)[number];

const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('move'), way: z.enum(ways) }),
  z.object({ type: z.literal('choose'), option: z.string() }),
  z.object({ type: z.literal('reply'), text: z.string().max(200) }),
]);

export type Command = z.infer<typeof commandSchema>;

export function parseCommand(value: unknown): Command {
  const result = commandSchema.safeParse(value);
  if (!result.success) throw new Refusal(`That is not a command (${describeIssue(result.error)}).`);
  return result.data;
}

/** Options that are always worded the same. Each is also its option's id. */
export type MenuWord =
  | 'continue'
  | 'yes'
  | 'no'
  | 'back'
  | 'fight'
  | 'advance'
  | 'run'
  | 'attack'
  | 'defend'
  | 'pass'
  | 'cast'
  | 'use'
  | 'act'
  | 'view'
  | 'equip'
  | 'unequip'
  | 'drop'
  | 'leave';

export interface Cost {
  pool: string;
  amount: number;
}

export interface GroupSummary {
  monster: Identity;
  count: number;
  distance: number;
}

export type Label =
  | { type: 'word'; word: MenuWord }
  | { type: 'creature'; who: Identity }
  | { type: 'giveTo'; who: Identity }
  | { type: 'group'; group: GroupSummary }
  | { type: 'ability'; ability: AbilityKey; tier: number | null; costs: Cost[] }
  | { type: 'item'; id: string; equipped: boolean; chargesLeft: number | null; holder: Identity | null };

export type Hindrance =
  | 'cost'
  | 'range'
  | 'restrained'
  | 'combatOnly'
  | 'unskilled'
  | 'class'
  | 'packFull'
  | 'nothing'
  | 'unequipped'
  | 'spent';

export interface Option {
  id: string;
  label: Label;
  /** Why it cannot be chosen now. */
  hindrance?: Hindrance;
}

export type Topic =
  | { type: 'pause' | 'who' | 'target' }
  | { type: 'question'; text: string }
  | { type: 'stance'; groups: GroupSummary[] }
  | { type: 'orders' | 'spells' | 'items' | 'actions' | 'sheet'; who: Identity }
  | { type: 'carried'; who: Identity; item: string }
  | { type: 'gift'; item: string };

/** What the game waits for. It holds data, never sentences. */
export type Prompt =
  | { type: 'explore'; options: Option[] }
  | { type: 'menu'; topic: Topic; options: Option[] }
  | { type: 'text'; question: string }
  | { type: 'over'; won: boolean; text: string };

export function wordOption(word: MenuWord, hindrance?: Hindrance): Option {
  return { id: word, label: { type: 'word', word }, ...(hindrance && { hindrance }) };
}

export function optionsOf(prompt: Prompt): Option[] {
  return prompt.type === 'explore' || prompt.type === 'menu' ? prompt.options : [];
}

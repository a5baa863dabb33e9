import { Refusal } from '#shared/content/refusal.ts';
import { normalName } from '#shared/formula/suggest.ts';
import { optionsOf, parseCommand } from '#shared/state/prompt.ts';
import type { Command, Prompt, Way } from '#shared/state/prompt.ts';
import { wordedOption } from '#shared/text/prompts.ts';
import type { Wording } from '#shared/text/wording.ts';

export type Input = Command | { type: 'save' | 'load'; path: string } | { type: 'quit' };

const moves = new Map<string, Way>([
  ['w', 'forward'],
  ['a', 'left'],
  ['s', 'backward'],
  ['d', 'right'],
  ['x', 'around'],
  ['q', 'stepLeft'],
  ['e', 'stepRight'],
  ['forward', 'forward'],
  ['left', 'left'],
  ['backward', 'backward'],
  ['right', 'right'],
  ['around', 'around'],
]);

function fromJson(line: string): Command {
  let value: unknown;
  try {
    value = JSON.parse(line);
  } catch {
    throw new Refusal('That line is not JSON.');
  }
  return parseCommand(value);
}

/** A command as JSON, a move, an option by number, id or name, a typed answer, or /save, /load and /quit. */
export function readInputLine(line: string, prompt: Prompt, words: Wording): Input {
  const text = line.trim();
  const [, verb, path] = /^\/(save|load)\s+(.+)$/.exec(text) ?? [];
  if (verb && path) return { type: verb as 'save' | 'load', path };
  if (text === '/quit') return { type: 'quit' };
  if (text.startsWith('{')) return fromJson(text);
  if (prompt.type === 'text') return { type: 'reply', text: text.slice(0, 200) };
  const wanted = normalName(text);
  const way = moves.get(wanted);
  if (way) return { type: 'move', way };
  const options = optionsOf(prompt).map((option) => wordedOption(words, option));
  const option = options.find((each, index) => wanted === String(index + 1) || wanted === normalName(each.text));
  const onlyChoice = text === '' && options.length === 1 ? options[0] : undefined;
  return { type: 'choose', option: (option ?? onlyChoice)?.id ?? text };
}

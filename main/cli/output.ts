import { InvalidArgumentError, Option } from 'commander';
import { kinds, listedKinds } from '#shared/content/records.ts';
import type { Kind } from '#shared/content/records.ts';
import { didYouMean } from '#shared/formula/suggest.ts';

export interface JsonFlag {
  json?: boolean;
}

export const jsonOption = (help = 'print one JSON value'): Option => new Option('--json', help);

/** Authors' text must not be able to steer a terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '�');
}

/** Messages and progress go to stderr, so that stdout holds only results. */
export function tell(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value)}\n`);
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^\s*-?\d+\s*$/.test(text) ? Number(text) : NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`);
  };
}

export const seedOption = (): Option =>
  new Option('--seed <number>', 'the same seed gives the same dice').argParser(wholeNumber(-(2 ** 31), 2 ** 32 - 1));

export const sideOption = (): Option => new Option('--side <side>', 'the side to lead, where the player picks one');

export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** In any letter case, singular or plural. */
export function kindNamed(text: string): Kind {
  const wanted = text.trim().toLowerCase();
  const kind = listedKinds.find((each) => [each, kinds[each].noun, kinds[each].plural].includes(wanted));
  if (kind) return kind;
  throw new InvalidArgumentError(
    `${didYouMean(wanted, listedKinds).trim()} The kinds are: ${listedKinds.join(', ')}.`.trim(),
  );
}

import { printSegment } from './print.ts';
import { didYouMean, normalName } from './suggest.ts';
import { FormulaError } from './syntax.ts';
import type { Path, Segment } from './syntax.ts';

export interface RecordKey {
  kind: string;
  id: string;
}

/** One tree of names serves for resolving, suggesting, completing and renaming. */
export interface NameNode<Meaning> {
  /** Present where a path may end. */
  meaning?: Meaning;
  /** Should give the same array each time, since look-ups are indexed by it. */
  children?: () => Name<Meaning>[];
  /** Accepts a step that cannot be listed, such as a number. */
  other?: (text: string) => NameNode<Meaning> | undefined;
}

export interface Name<Meaning> extends NameNode<Meaning> {
  name: string;
  aliases?: string[];
  /** The record that this step stands for; stored formulas hold its id as `@id`. */
  record?: RecordKey;
  help?: string;
  /** Reads better in brackets than after a dot. */
  bracketed?: boolean;
}

const indexes = new WeakMap<object, Map<string, unknown>>();

function findName<Meaning>(parent: NameNode<Meaning>, text: string): Name<Meaning> | undefined {
  const children = parent.children?.();
  if (!children) return undefined;
  let index = indexes.get(children) as Map<string, Name<Meaning>> | undefined;
  if (!index) {
    // Later entries replace earlier ones: a name beats an alias, and the first of equals wins.
    const backwards = children.toReversed();
    index = new Map([
      ...backwards.flatMap((child) => (child.aliases ?? []).map((alias) => [normalName(alias), child] as const)),
      ...backwards.map((child) => [normalName(child.name), child] as const),
      ...backwards.flatMap((child) => (child.record ? [[`@${child.record.id}`, child] as const] : [])),
    ]);
    indexes.set(children, index);
  }
  return index.get(text.startsWith('@') ? text : normalName(text));
}

export interface Step<Meaning> {
  segment: Segment;
  parent: NameNode<Meaning>;
  node: NameNode<Meaning> & Partial<Name<Meaning>>;
}

/** Follows a path for as long as its names are known. */
export function followPath<Meaning>(root: NameNode<Meaning>, segments: Segment[]): Step<Meaning>[] {
  const steps: Step<Meaning>[] = [];
  let parent = root;
  for (const segment of segments) {
    const node = findName(parent, segment.text) ?? parent.other?.(segment.text);
    if (!node) break;
    steps.push({ segment, parent, node });
    parent = node;
  }
  return steps;
}

/** How a step is best written in the given style, such that it reads back as the same name. */
export function spell<Meaning>(parent: NameNode<Meaning>, name: Name<Meaning>, style: Segment['style']): string {
  const plain = name.record ? normalName(name.name) : name.name;
  const found = findName(parent, name.name);
  if (!name.record || (found?.record?.id === name.record.id && found.record.kind === name.record.kind)) {
    const isWord = /^[\p{L}_][\p{L}\p{M}\p{N}_]*$/u.test(plain);
    const isReserved = style === 'root' && /^(?:and|or|not|d\d+)$/.test(plain);
    if (style !== 'bracket' && isWord && !isReserved) return printSegment({ text: plain, style });
    if (style !== 'root' && /^[^@\],][^\],]*$/.test(name.name)) return `[${name.name.trim()}]`;
  }
  return printSegment({ text: `@${name.record?.id ?? ''}`, style });
}

export function resolvePath<Meaning>(root: NameNode<Meaning>, path: Path): Meaning {
  const steps = followPath(root, path.segments);
  const reached = steps.at(-1)?.node ?? root;
  const unknown = path.segments[steps.length];
  if (!unknown && reached.meaning !== undefined) return reached.meaning;

  const written = steps.map(({ segment, parent, node }) =>
    node.record ? spell(parent, node as Name<Meaning>, segment.style) : printSegment(segment),
  );
  const known = written.join('');
  const names = (reached.children?.() ?? []).map((child) => (child.record ? normalName(child.name) : child.name));
  const choices = names.length > 0 ? ` ${known ? 'It has' : 'This field offers'}: ${some(names)}.` : '';
  if (!unknown) throw new FormulaError(`“${known}” is not a number yet.${choices}`, path);

  const span = { start: unknown.start + (unknown.style === 'dot' ? 1 : 0), end: unknown.end };
  if (unknown.text.startsWith('@')) throw new FormulaError(`“${unknown.text}” names a record that is gone.`, span);
  const place = known ? `in “${known}”` : 'here';
  const hint = didYouMean(unknown.text, names) || choices;
  throw new FormulaError(`There is no “${unknown.text}” ${place}.${hint}`, span);
}

function some(names: string[]): string {
  return names.slice(0, 8).join(', ') + (names.length > 8 ? ' …' : '');
}

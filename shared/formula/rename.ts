import { followPath, spell } from './names.ts';
import type { Name, NameNode, RecordKey, Step } from './names.ts';
import { parseFormula } from './parse.ts';
import { printSegment } from './print.ts';
import { attempt, FormulaError } from './syntax.ts';
import type { Path } from './syntax.ts';

const step = String.raw`(?:@[a-z0-9_]+|[\p{L}_][\p{L}\p{M}\p{N}_]*)`;
const laterWords = String.raw`(?: +(?!(?:and|or|not)\b)[\p{L}_][\p{L}\p{M}\p{N}_]*)*`;
const pathPattern = new RegExp(String.raw`${step}(?:\.${step}${laterWords}|\[[^\][,]*\])*`, 'giu');

/** Finds paths without parsing the whole, so that a formula with a slip in it keeps its references. */
export function scanPaths(text: string): Path[] {
  const paths: Path[] = [];
  const pattern = new RegExp(pathPattern);
  for (let found = pattern.exec(text); found; found = pattern.exec(text)) {
    const { index } = found;
    const node = attempt(() => parseFormula(text.slice(0, pattern.lastIndex), index));
    if (node instanceof FormulaError) continue;
    if (node.type === 'path') paths.push(node);
    if (node.type === 'table') {
      paths.push(node.index);
      pattern.lastIndex = node.index.end;
    }
  }
  return paths;
}

type RecordStep<Meaning> = Step<Meaning> & { node: Name<Meaning> & { record: RecordKey } };

function recordSteps<Meaning>(root: NameNode<Meaning>, text: string): RecordStep<Meaning>[] {
  return scanPaths(text)
    .flatMap((path) => followPath(root, path.segments))
    .filter((each): each is RecordStep<Meaning> => each.node.record !== undefined);
}

function rewrite<Meaning>(root: NameNode<Meaning>, text: string, write: (step: RecordStep<Meaning>) => string): string {
  return recordSteps(root, text).reduceRight(
    (result, each) => result.slice(0, each.segment.start) + write(each) + result.slice(each.segment.end),
    text,
  );
}

/** The stored form of what an author typed: names of records become ids, and all else is kept as typed. */
export function withIds<Meaning>(root: NameNode<Meaning>, typed: string): string {
  return withRecords(root, typed, ({ id }) => id);
}

/** The stored form, with `idOf` giving the id for each record that is named. */
export function withRecords<Meaning>(
  root: NameNode<Meaning>,
  text: string,
  idOf: (record: RecordKey) => string,
): string {
  return rewrite(root, text, ({ segment, node }) => printSegment({ ...segment, text: `@${idOf(node.record)}` }));
}

/** A stored formula with today's names. */
export function withNames<Meaning>(root: NameNode<Meaning>, stored: string): string {
  if (!stored.includes('@')) return stored;
  return rewrite(root, stored, ({ segment, parent, node }) => spell(parent, node, segment.style));
}

export function recordsNamedIn<Meaning>(root: NameNode<Meaning>, text: string): RecordKey[] {
  return recordSteps(root, text).map(({ node }) => node.record);
}

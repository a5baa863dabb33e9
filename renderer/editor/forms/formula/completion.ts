import { startCompletion } from '@codemirror/autocomplete';
import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { followPath, spell } from '#shared/formula/names.ts';
import type { Name, NameNode } from '#shared/formula/names.ts';
import { scanPaths } from '#shared/formula/rename.ts';
import { functions } from '#shared/formula/syntax.ts';

const functionCompletions = Object.entries(functions).map(([label, { usage }]): Completion => ({
  label,
  detail: usage,
  apply: `${label}(`,
  boost: -50,
}));

/** `from` is where the step begins, with its dot or bracket. */
function completionOf<Meaning>(
  parent: NameNode<Meaning>,
  name: Name<Meaning>,
  isRoot: boolean,
  from: number,
  order: number,
): Completion {
  const written = spell(parent, name, isRoot ? 'root' : name.bracketed ? 'bracket' : 'dot');
  const goesOn = name.meaning === undefined;
  return {
    label: written.replace(/^[.[]|\]$/g, ''),
    detail: name.help,
    boost: Math.max(-49, -order),
    apply(view, _completion, _from, to) {
      const insert = written + (goesOn ? '.' : '');
      const end = view.state.sliceDoc(to, to + 1) === ']' && written.endsWith(']') ? to + 1 : to;
      view.dispatch({
        changes: { from, to: end, insert },
        selection: { anchor: from + insert.length },
        userEvent: 'input.complete',
      });
      if (goesOn) startCompletion(view);
    },
  };
}

/** Offers the names that can follow what has been typed, out of those that this field has. The formula begins at `start`. */
export function completePath<Meaning>(
  root: NameNode<Meaning>,
  context: CompletionContext,
  start = 0,
): CompletionResult | null {
  const before = context.state.sliceDoc(start, context.pos);
  const [step = '', opener = ''] =
    /(\[)[^\][,]*$/.exec(before) ?? /(\.?)(?:[\p{L}_][\p{L}\p{M}\p{N}_]*)?$/u.exec(before) ?? [];
  const from = before.length - step.length;
  let parent = root;
  if (opener) {
    const path = scanPaths(before.slice(0, from)).find(({ end }) => end === from);
    const reached = path && followPath(root, path.segments)[path.segments.length - 1];
    if (!reached) return null;
    parent = reached.node;
  } else if ((step === '' && !context.explicit) || /[\d)}]$/.test(before.slice(0, from))) {
    // The d of 2d6 is not the start of a name.
    return null;
  }
  const names = parent.children?.().filter((name) => opener !== '[' || name.bracketed) ?? [];
  const options = names.map((name, order) => completionOf(parent, name, !opener, start + from, order));
  return { from: start + from + opener.length, options: opener ? options : [...options, ...functionCompletions] };
}

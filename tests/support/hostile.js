import { put } from '#shared/content/diff.ts';
import { allOf } from '#shared/content/library.ts';
import { packNames } from '#shared/content/packs.ts';
import { fieldsOf, listedKinds } from '#shared/content/records.ts';
import { mapFields } from '#shared/fields/walk.ts';
import { createProject } from '../../main/project/templates.ts';

/** Markup, quotes, path separators, a query's end and a spreadsheet's formula, in one. */
export const hostileText = `=1+1 <img src=x onerror="window.broken=1"><script>window.broken=1</script>'); DROP TABLE records;-- ../..\\x &amp; $& %s`;

/** Puts it in every text of every record. Returns the project's path. */
export function makeHostileProject(path) {
  const project = createProject(path, { pack: packNames });
  const isText = (field) =>
    (field.kind === 'text' || field.kind === 'message') &&
    !field.hidden &&
    !field.melody &&
    !/^(Language|Notes|Label|Name in formulas|Category)$/.test(field.label);
  const writes = listedKinds.flatMap((kind) =>
    allOf(project, kind).map((record) =>
      put(
        kind,
        mapFields(fieldsOf(kind), record, (field, value) => (isText(field) ? `${hostileText} ${value}`.trim() : value)),
      ),
    ),
  );
  project.commit({ writes });
  project.close();
  return path;
}

import { computed } from 'vue';
import type { ComputedRef } from 'vue';
import { bySort } from '#shared/content/records.ts';
import type { Kind, RecordOf } from '#shared/content/records.ts';
import { useNavigation } from '../stores/navigation.ts';
import type { Project } from '../stores/open-project.ts';
import { useProject } from '../stores/shell.ts';

/** The record of a kind that the author last chose or, if that is gone, the first. */
export function useSelection<K extends Kind>(kindNow: () => K): ComputedRef<RecordOf<K> | undefined> {
  const { library } = useProject();
  const { idByKind } = useNavigation();
  return computed(() => {
    const kind = kindNow();
    const id = (library.summary(kind, idByKind[kind] ?? '') ?? library.list(kind)[0])?.id;
    return id === undefined ? undefined : library.get(kind, id);
  });
}

/** The record in hand and any that are selected with it, in their list's order. */
export function selectedIds({ library }: Project, kind: Kind, current: string | undefined): string[] {
  const { several } = useNavigation();
  if (several?.kind !== kind) return current === undefined ? [] : [current];
  return [...several.ids]
    .flatMap((id) => library.summary(kind, id) ?? [])
    .sort(bySort)
    .map(({ id }) => id);
}

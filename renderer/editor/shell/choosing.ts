import { ref, watch } from 'vue';
import type { Ref, WatchSource } from 'vue';
import { clamp } from '#shared/clamp.ts';
import { keyName } from './shortcuts.ts';

/** A search box over a list: the arrows move among the entries, Enter chooses one, and a new search begins at the top. */
export function useChoosing<Entry>(
  query: WatchSource<string>,
  entries: Readonly<Ref<Entry[]>>,
  choose: (entry: Entry) => void,
  onMove?: (index: number) => void,
): { active: Ref<number>; onKey: (event: KeyboardEvent) => void } {
  const active = ref(0);
  watch(query, () => (active.value = 0));

  function onKey(event: KeyboardEvent): void {
    const [key, entry] = [keyName(event), entries.value[active.value]];
    const by = { ARROWDOWN: 1, ARROWUP: -1 }[key];
    if (key === 'ENTER' && entry) choose(entry);
    else if (by) {
      active.value = clamp(active.value + by, 0, entries.value.length - 1);
      onMove?.(active.value);
    } else return;
    event.preventDefault();
  }
  return { active, onKey };
}

import { computed } from 'vue';
import type { ComputedRef } from 'vue';
import { Reckoner } from '#shared/content/sides/reckoner.ts';
import { useProject } from '../../stores/shell.ts';

/** Made afresh when the side rules change, or a shorthand that they may use. */
export function useReckoner(): ComputedRef<Reckoner> {
  const { library } = useProject();
  return computed(() => {
    library.revision('shorthand');
    return new Reckoner(library);
  });
}

import { defineStore } from 'pinia';
import { ref, shallowRef, watch } from 'vue';
import type { BuiltGame } from '#shared/api.ts';
import { useShell } from './shell.ts';

export const useBuild = defineStore('build', () => {
  const zip = ref(false);
  const result = shallowRef<BuiltGame>();
  const shell = useShell();
  watch(
    () => shell.opening,
    () => (result.value = undefined),
  );
  return { zip, result };
});

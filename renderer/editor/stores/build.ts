import { defineStore } from 'pinia';
import { ref, shallowRef, watch } from 'vue';
import type { Replies, TargetPlan } from '#shared/api.ts';
import { request } from '../bridge.ts';
import { useShell } from './shell.ts';

export const useBuild = defineStore('build', () => {
  const shell = useShell();
  const zip = ref(false);
  const chosen = ref([shell.target]);
  const plans = ref<TargetPlan[]>([]);
  const result = shallowRef<Replies['build']>();
  const isRunning = ref(false);
  watch(
    () => shell.opening,
    () => (result.value = undefined),
  );

  async function refresh(): Promise<void> {
    plans.value = await request('planBuilds');
  }

  async function run(): Promise<void> {
    if (plans.value.length === 0) await refresh();
    const wanted = plans.value
      .filter(({ target }) => chosen.value.includes(target))
      .map(({ target, signCommand }) => ({ target, signCommand: signCommand.trim() }));
    [result.value, isRunning.value] = [undefined, true];
    result.value = await request('build', wanted, zip.value).finally(() => (isRunning.value = false));
    await refresh();
  }

  return { zip, chosen, plans, result, isRunning, refresh, run };
});

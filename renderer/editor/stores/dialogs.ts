import { defineStore } from 'pinia';
import { nextTick, shallowRef } from 'vue';
import type { Component } from 'vue';

/** The one dialog that is open. */
export const useDialogs = defineStore('dialogs', () => {
  const current = shallowRef<{ view: Component; props: object; close: (answer?: unknown) => void }>();

  /** A dialog ends by emitting `close`, with its answer if it has one. */
  async function open<Result = void>(
    loading: Promise<{ default: Component }>,
    props: object = {},
  ): Promise<Result | undefined> {
    const { default: view } = await loading;
    current.value?.close();
    const opener = document.activeElement as HTMLElement | null;
    const answer = await new Promise((close) => (current.value = { view, props, close }));
    if (current.value?.view === view && current.value.props === props) current.value = undefined;
    await nextTick();
    if (!current.value) opener?.focus();
    return answer as Result | undefined;
  }

  return { current, open };
});

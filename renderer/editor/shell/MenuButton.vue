<script setup lang="ts">
import { nextTick, shallowRef, useId, useTemplateRef } from 'vue';
import IconButton from './IconButton.vue';
import type { MenuEntry } from './menu-entry.ts';

const props = defineProps<{ icon: string; label: string; showLabel?: boolean; groups: () => MenuEntry[][] }>();
const id = useId();
const menu = useTemplateRef('menu');
const shown = shallowRef<MenuEntry[][]>();
const entries = (): HTMLElement[] => [...(menu.value?.querySelectorAll<HTMLElement>('button:enabled') ?? [])];

async function onToggle({ newState }: ToggleEvent): Promise<void> {
  shown.value = newState === 'open' ? props.groups() : undefined;
  await nextTick();
  if (shown.value) entries()[0]?.focus();
}

function move(by: number): void {
  entries()
    .at((entries().indexOf(document.activeElement as HTMLElement) + by) % entries().length)
    ?.focus();
}

function choose({ run }: MenuEntry): unknown {
  menu.value?.hidePopover();
  return run();
}
</script>

<template>
  <IconButton :icon :label :show-label aria-haspopup="menu" :popovertarget="id" :style="{ anchorName: `--${id}` }" />
  <div
    :id
    ref="menu"
    popover
    role="menu"
    class="popup"
    :aria-label="label"
    :style="{ positionAnchor: `--${id}` }"
    @toggle="onToggle"
    @keydown.down.prevent="move(1)"
    @keydown.up.prevent="move(-1)"
  >
    <div v-for="(group, index) in shown" :key="index" role="group">
      <button
        v-for="entry in group"
        :key="entry.label"
        type="button"
        role="menuitem"
        :class="{ ticked: entry.isTicked }"
        :title="entry.help"
        :disabled="entry.isOff"
        @click="choose(entry)"
      >
        {{ entry.label }} <span class="dim" aria-hidden="true">{{ entry.key }}</span>
      </button>
    </div>
  </div>
</template>

<style scoped>
[role='group'] + [role='group'] {
  margin-top: 4px;
  padding-top: 4px;
  border-top: 1px solid var(--line);
}
[role='menuitem'] {
  display: flex;
  justify-content: space-between;
  gap: 24px;
  width: 100%;
  padding: 4px 8px;
  border-radius: 4px;
  outline: none;
}
[role='menuitem']:is(:hover, :focus):enabled {
  background: var(--tint);
}
[role='menuitem']:disabled {
  opacity: 0.45;
}
.ticked {
  color: var(--accent);
}
</style>

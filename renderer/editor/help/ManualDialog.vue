<script setup lang="ts">
import { onMounted, ref, shallowRef, useTemplateRef } from 'vue';
import EditorDialog from '../shell/EditorDialog.vue';
import { anchorOf, hasPage, manualPages, pageHtml } from './manual.ts';

const props = defineProps<{ first: string }>();
const emit = defineEmits<{ close: [] }>();
const article = useTemplateRef('article');
const current = ref(props.first);
const headings = shallowRef<HTMLElement[]>([]);

async function show(page: string, anchor = ''): Promise<void> {
  const html = await pageHtml((current.value = page));
  if (!article.value || current.value !== page) return;
  // The pages are our own, and hold nothing of any project's.
  article.value.innerHTML = html;
  const all = [...article.value.querySelectorAll<HTMLElement>('h1, h2, h3')];
  headings.value = all.filter(({ tagName }) => tagName === 'H2');
  (all.find(({ textContent }) => anchorOf(textContent) === anchor) ?? all[0])?.scrollIntoView();
}

/** The window never navigates, so a link that leaves the manual goes nowhere. */
function follow(event: MouseEvent): void {
  const link = (event.target as HTMLElement).closest('a')?.getAttribute('href');
  if (!link) return;
  event.preventDefault();
  const [, page = current.value, anchor] = /^(?:([\w-]+)\.md)?(?:#(.*))?$/.exec(link) ?? ['', ''];
  if (hasPage(page)) void show(page, anchor);
}

onMounted(() => show(props.first));
</script>

<template>
  <EditorDialog title="Manual" :width="1180" tall @close="emit('close')">
    <div class="manual">
      <nav aria-label="Pages">
        <template v-for="(title, page) in manualPages" :key="page">
          <button type="button" :aria-current="page === current" @click="show(page)">{{ title }}</button>
          <button
            v-for="(heading, index) in page === current ? headings : []"
            :key="index"
            type="button"
            class="part dim clipped"
            @click="heading.scrollIntoView()"
          >
            {{ heading.textContent }}
          </button>
        </template>
      </nav>
      <article ref="article" tabindex="0" @click="follow" />
    </div>
  </EditorDialog>
</template>

<style scoped>
.manual {
  display: flex;
  flex: 1;
  gap: 20px;
  min-height: 0;
}
nav {
  display: grid;
  flex: 0 0 200px;
  grid-auto-rows: max-content;
  overflow-y: auto;
}
nav button {
  padding: 3px 8px;
  border: 0;
  border-radius: 4px;
  background: none;
  text-align: left;
  cursor: pointer;
}
nav [aria-current='true'],
article :deep(a) {
  color: rgb(var(--v-theme-primary));
}
nav .part {
  padding-left: 20px;
  font-size: 12px;
}
article {
  flex: 1;
  padding-right: 12px;
  overflow-y: auto;
  font-size: 14px;
  line-height: 1.55;
  user-select: text;
}
article :deep(:is(p, ol, ul, table, pre)) {
  margin: 0 0 12px;
}
article :deep(:is(h1, h2, h3)) {
  margin: 0;
  padding-block: 12px 8px;
}
article :deep(:is(ol, ul)) {
  padding-left: 24px;
}
article :deep(table) {
  border-collapse: collapse;
}
article :deep(:is(th, td)) {
  padding: 3px 14px 3px 0;
  border-bottom: 1px solid var(--line);
  text-align: left;
  vertical-align: top;
}
article :deep(pre) {
  overflow-x: auto;
}
</style>

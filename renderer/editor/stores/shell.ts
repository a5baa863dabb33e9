import { defineStore } from 'pinia';
import { markRaw, ref, shallowRef } from 'vue';
import type { Greeting, OpenProject, RecentProject } from '#shared/api.ts';
import { messageOf } from '#shared/content/refusal.ts';
import type { Target } from '#shared/targets.ts';
import { useDialogs } from './dialogs.ts';
import { useNavigation } from './navigation.ts';
import { Project } from './open-project.ts';

export interface Confirmation {
  text: string;
  /** The label of the button that says yes. */
  yes: string;
  answer(yes: boolean): void;
}

/** The window as a whole: which project is open, and what the author is being told. */
export const useShell = defineStore('shell', () => {
  const project = shallowRef<Project>();
  /** Counts projects opened, so that nothing on screen outlives its own. */
  const opening = ref(0);
  const recent = ref<RecentProject[]>([]);
  const target = ref<Target>('web');
  const isTesting = ref(false);
  const showsTestPanel = ref(true);
  /** Where the next test begins. Without one, the last goes on. */
  const testFrom = ref<'start' | 'cursor'>();
  const failures = ref<string[]>([]);
  const question = shallowRef<Confirmation>();
  /** What a long job is doing; empty when none is running. */
  const progress = ref('');
  /** The last thing done, or the help for the field in hand. */
  const hint = ref('');

  function show(opened: OpenProject | null): void {
    project.value?.writer.abandon();
    project.value = opened ? markRaw(new Project(opened)) : undefined;
    opening.value++;
    isTesting.value = false;
    hint.value = '';
    useNavigation().reset();
    useDialogs().current?.close();
  }

  function fail(error: unknown): void {
    if (!failures.value.includes(messageOf(error))) failures.value.push(messageOf(error));
  }

  function greet(greeting: Greeting): void {
    recent.value = greeting.recent;
    target.value = greeting.target;
    show(greeting.project);
    if (greeting.failure) fail(greeting.failure);
  }

  function confirm(text: string, yes: string): Promise<boolean> {
    question.value?.answer(false);
    return new Promise((resolve) => {
      const answer = (given: boolean): void => {
        question.value = undefined;
        resolve(given);
      };
      question.value = { text, yes, answer };
    });
  }

  return {
    project,
    opening,
    recent,
    target,
    isTesting,
    showsTestPanel,
    testFrom,
    failures,
    question,
    progress,
    hint,
    show,
    fail,
    greet,
    confirm,
  };
});

/** For components that exist only while a project is open. */
export function useProject(): Project {
  return useShell().project!;
}

import { computed, shallowRef, watch } from 'vue';
import type { ShallowRef } from 'vue';
import type { Answer } from '#shared/analysis/queries.ts';
import type { QueryName, Question } from '#shared/analysis/questions.ts';
import { useProject, useShell } from './shell.ts';

/** Long enough for a run of typing to pass as one edit. */
const pauseAfterEdit = 250;

/**
 * The answer to a question about the whole project, asked again after each edit. It is undefined until the first answer
 * comes, and while there is no question.
 */
export function useAnswer<Name extends QueryName>(
  name: Name,
  question: () => Question<Name> | undefined,
): ShallowRef<Answer<Name> | undefined> {
  const project = useProject();
  const answer = shallowRef<Answer<Name>>();
  const asked = computed(() => JSON.stringify(question()) as string | undefined);
  watch(
    [asked, project.edits],
    ([text], [before], onStale) => {
      let isStale = false;
      if (text !== before) answer.value = undefined;
      const ask = async (): Promise<void> => {
        await project.settled;
        const given =
          text === undefined || isStale ? undefined : await project.ask(name, JSON.parse(text) as Question<Name>);
        if (!isStale && JSON.stringify(given) !== JSON.stringify(answer.value)) answer.value = given;
      };
      // Closing a project fails its open questions a moment before the window hears that it is closed.
      const fail = (error: unknown): unknown => setTimeout(() => isStale || useShell().fail(error), 1000);
      const timer = setTimeout(() => void ask().catch(fail), text === before ? pauseAfterEdit : 30);
      onStale(() => {
        isStale = true;
        clearTimeout(timer);
      });
    },
    { immediate: true },
  );
  return answer;
}

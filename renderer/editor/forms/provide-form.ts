import { computed, provide, type Component } from 'vue';
import type { Problem } from '#shared/content/problems.ts';
import FieldInput from './FieldInput.vue';
import { fieldInputKey, formKey, type Form, type InputProps } from './form.ts';

/** Makes the calling component the owner of the inputs below it. */
export function provideForm(
  set: Form['set'],
  problems: () => readonly Pick<Problem, 'path' | 'detail' | 'severity'>[],
): void {
  const byPath = computed(
    () =>
      new Map(
        problems()
          .toReversed()
          .map((problem) => [problem.path.join('.'), problem]),
      ),
  );
  provide(fieldInputKey, FieldInput as Component<InputProps>);
  provide(formKey, {
    set,
    problemAt: (path) => byPath.value.get(path.join('.')),
    hasProblemWithin: (key) => problems().some(({ path }) => path[0] === key),
  });
}

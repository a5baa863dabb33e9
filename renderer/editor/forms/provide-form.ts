import { computed, provide } from 'vue';
import type { Component } from 'vue';
import type { Problem } from '#shared/content/problems.ts';
import { startsWith } from '#shared/fields/walk.ts';
import FieldInput from './FieldInput.vue';
import { fieldInputKey, formKey } from './form.ts';
import type { Form, InputProps } from './form.ts';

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
    problemsWithin: (start) => problems().filter(({ path }) => startsWith(path, start)),
  });
}

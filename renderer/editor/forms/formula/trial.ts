import { computed } from 'vue';
import type { ComputedRef } from 'vue';
import { Trial } from '#shared/analysis/trial.ts';
import { vocabularyKinds } from '#shared/content/vocabulary.ts';
import type { Project } from '../../stores/open-project.ts';

const trials = new WeakMap<Project, ComputedRef<Trial>>();

/** One trial serves every formula on screen, and is made again when something that it was made from changes. */
export function trialFor(project: Project): Trial {
  let trial = trials.get(project);
  if (!trial) {
    trial = computed(() => {
      for (const kind of vocabularyKinds) project.library.revision(kind);
      return new Trial(project.library, 1, 'leader');
    });
    trials.set(project, trial);
  }
  return trial.value;
}

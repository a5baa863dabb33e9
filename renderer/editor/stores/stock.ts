import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import type { Kind } from '#shared/content/records.ts';
import { request } from '../bridge.ts';
import type { Project } from './open-project.ts';

export const stockKinds: readonly Kind[] = ['picture', 'sound', 'wallset', 'decoration'];

/** The stock library's dialog, and who is waiting for its answer. */
export const useStock = defineStore('stock', () => {
  const asking = shallowRef<{ kind: Kind; answer(id: string | undefined): void }>();

  /** Copies the chosen record into the project, and gives its id. */
  async function choose(project: Project, kind: Kind): Promise<string | undefined> {
    const id = await new Promise<string | undefined>((answer) => (asking.value = { kind, answer }));
    asking.value = undefined;
    if (id === undefined) return undefined;
    await project.writer.flush();
    project.edit('taking from the stock library', await request('takeStock', kind, id));
    return id;
  }

  return { asking, choose };
});

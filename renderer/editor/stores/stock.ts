import type { Kind } from '#shared/content/records.ts';
import { request } from '../bridge.ts';
import { useDialogs } from './dialogs.ts';
import type { Project } from './open-project.ts';

export const stockKinds: readonly Kind[] = ['picture', 'sound', 'wallset', 'decoration'];

/** Copies the record that the author chooses from the stock library into the project, and gives its id. */
export async function chooseStock(project: Project, kind: Kind): Promise<string | undefined> {
  const id = await useDialogs().open<string>(import('../tabs/media/StockDialog.vue'), { kind });
  if (id === undefined) return undefined;
  await project.writer.flush();
  project.edit('taking from the stock library', await request('takeStock', kind, id));
  return id;
}

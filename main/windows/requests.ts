import { ipcMain } from 'electron';
import type { IpcMainEvent, IpcMainInvokeEvent } from 'electron';
import type { Arguments, Replies, RequestName } from '#shared/api.ts';
import { messageOf, Refusal } from '#shared/content/refusal.ts';
import type { Outcome } from '#shared/outcome.ts';
import { pageOrigin } from './window.ts';

interface Schema {
  parse(values: unknown): unknown;
}

type Schemas<Name extends RequestName> = Record<Name, Schema>;

export type Handlers<Name extends RequestName> = {
  [Each in Name]: (...values: Arguments<Each>) => Replies[Each] | Promise<Replies[Each]>;
};

type AnyHandler = (...values: unknown[]) => unknown;

function checked(event: IpcMainEvent | IpcMainInvokeEvent, schema: Schema, values: unknown[]): unknown[] {
  if (event.senderFrame?.origin !== pageOrigin) throw new Error('The request came from a page that is not ours.');
  return schema.parse(values) as unknown[];
}

function failure(error: unknown): Outcome<never> {
  if (!(error instanceof Refusal)) console.error(error);
  return { error: messageOf(error) };
}

export function answerRequests<Name extends RequestName>(
  schemas: Schemas<Name>,
  handlers: Handlers<NoInfer<Name>>,
): void {
  for (const name of Object.keys(schemas) as Name[]) {
    ipcMain.handle(name, async (event, ...values: unknown[]): Promise<Outcome<unknown>> => {
      try {
        return { value: await (handlers[name] as AnyHandler)(...checked(event, schemas[name], values)) };
      } catch (error) {
        return failure(error);
      }
    });
  }
}

/** For requests that the window waits on. Their handlers must be quick, and not async. */
export function answerAtOnce<Name extends RequestName>(
  schemas: Schemas<Name>,
  handlers: Handlers<NoInfer<Name>>,
): void {
  for (const name of Object.keys(schemas) as Name[]) {
    ipcMain.on(name, (event, ...values: unknown[]) => {
      try {
        event.returnValue = { value: (handlers[name] as AnyHandler)(...checked(event, schemas[name], values)) };
      } catch (error) {
        event.returnValue = failure(error);
      }
    });
  }
}

import { onBeforeUnmount } from 'vue';
import { useShell } from '../stores/shell.ts';

type Handlers = Partial<Record<'copy' | 'cut' | 'paste', (data: DataTransfer) => unknown>>;

/**
 * Takes the Edit menu's Copy, Cut and Paste, and their keys, while `isMine` says so of the element in focus. The events
 * themselves go to wherever text was last selected.
 */
export function useClipboard(isMine: (focused: Element) => boolean, handlers: Handlers): void {
  const listening = new AbortController();
  for (const [type, handle] of Object.entries(handlers)) {
    const onEvent = async (event: ClipboardEvent): Promise<void> => {
      if (!document.activeElement || !isMine(document.activeElement) || !event.clipboardData) return;
      event.preventDefault();
      event.stopPropagation();
      await handle(event.clipboardData);
    };
    addEventListener(type as keyof Handlers, (event) => void onEvent(event).catch(useShell().fail), {
      capture: true,
      signal: listening.signal,
    });
  }
  onBeforeUnmount(() => listening.abort());
}

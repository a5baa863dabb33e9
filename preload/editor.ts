import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { EditorBridge, Notice } from '#shared/api.ts';

// Paths of dropped files are found here and not in the page, which therefore cannot make one up.
const bridgeOnly = ['openDropped', 'importDropped'];

const bridge: EditorBridge<File> = {
  request: (name, ...values) =>
    bridgeOnly.includes(name) ? Promise.reject(new Error(`${name} takes files`)) : ipcRenderer.invoke(name, ...values),
  readRecord: (kind, id) => ipcRenderer.sendSync('readRecord', kind, id) as ReturnType<typeof bridge.readRecord>,
  openDropped: (file) => ipcRenderer.invoke('openDropped', webUtils.getPathForFile(file)),
  importDropped: (files) =>
    ipcRenderer.invoke(
      'importDropped',
      files.map((file) => webUtils.getPathForFile(file)),
    ),
  listen: (listener) => void ipcRenderer.on('notice', (_event, notice: Notice) => listener(notice)),
};

contextBridge.exposeInMainWorld('talewright', bridge);

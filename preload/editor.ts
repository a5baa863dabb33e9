import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { EditorBridge, Notice } from '#shared/api.ts';

// Paths of dropped files are found here and not in the page, which therefore cannot make one up.
const bridgeOnly = ['openDropped', 'importDropped', 'importDroppedTables'];
const pathsOf = (files: File[]): string[] => files.map((file) => webUtils.getPathForFile(file));

const bridge: EditorBridge<File> = {
  request: (name, ...values) =>
    bridgeOnly.includes(name) ? Promise.reject(new Error(`${name} takes files`)) : ipcRenderer.invoke(name, ...values),
  readList: (kind) => ipcRenderer.sendSync('readList', kind) as ReturnType<typeof bridge.readList>,
  readRecords: (kind, ids) => ipcRenderer.sendSync('readRecords', kind, ids) as ReturnType<typeof bridge.readRecords>,
  openDropped: (file) => ipcRenderer.invoke('openDropped', webUtils.getPathForFile(file)),
  importDropped: (files) => ipcRenderer.invoke('importDropped', pathsOf(files)),
  importDroppedTables: (files, kind) => ipcRenderer.invoke('importDroppedTables', pathsOf(files), kind),
  listen: (listener) => void ipcRenderer.on('notice', (_event, notice: Notice) => listener(notice)),
};

contextBridge.exposeInMainWorld('talewright', bridge);

import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { EditorBridge, Notice } from '#shared/api.ts';
import { contentsOf, parcel } from '#shared/parcel.ts';

// Paths of dropped files are found here and not in the page, which therefore cannot make one up.
const bridgeOnly = ['openDropped', 'importDropped', 'importDroppedTables', 'holdsBtcs', 'importDroppedBtcs'];

const bridge: EditorBridge<File> = {
  request: (name, values) =>
    bridgeOnly.includes(name)
      ? Promise.reject(new Error(`${name} takes files`))
      : ipcRenderer.invoke(name, ...contentsOf(values)).then(parcel),
  readList: (kind, id) => ipcRenderer.sendSync('readList', kind, id) as ReturnType<typeof bridge.readList>,
  readRecords: (kind, ids) => ipcRenderer.sendSync('readRecords', kind, ids) as ReturnType<typeof bridge.readRecords>,
  isOnDisk: (file) => webUtils.getPathForFile(file) !== '',
  sendDropped: (name, files, kind) =>
    ipcRenderer
      .invoke(
        name,
        files.map((file) => webUtils.getPathForFile(file)),
        ...(kind ? [kind] : []),
      )
      .then(parcel),
  listen: (listener) => void ipcRenderer.on('notice', (_event, notice: Notice) => listener(notice)),
};

contextBridge.exposeInMainWorld('talewright', bridge);

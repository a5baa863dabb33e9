import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge } from '#shared/api.ts';
import { contentsOf, parcel } from '#shared/parcel.ts';

const bridge: Bridge = { request: (name, values) => ipcRenderer.invoke(name, ...contentsOf(values)).then(parcel) };

contextBridge.exposeInMainWorld('talewright', bridge);

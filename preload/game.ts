import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge } from '#shared/api.ts';

const bridge: Bridge = { request: (name, ...values) => ipcRenderer.invoke(name, ...values) };

contextBridge.exposeInMainWorld('talewright', bridge);

import { contextBridge, type IpcRendererEvent, ipcRenderer } from 'electron';
import type { Bridge, Notice } from '#shared/ipc.ts';

const bridge: Bridge = {
  request: (channel, argument) => ipcRenderer.invoke('request', channel, argument),
  listen(listener) {
    const relay = (_: IpcRendererEvent, notice: Notice) => listener(notice);
    ipcRenderer.on('notice', relay);
    return () => void ipcRenderer.off('notice', relay);
  },
};

contextBridge.exposeInMainWorld('hexhall', bridge);

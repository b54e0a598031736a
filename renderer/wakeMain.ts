import { request } from './bridge.ts';

// The main process loads its games at the first request. This one is made before the libraries start, so both work at once.
void request('settings', undefined);

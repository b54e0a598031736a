/** How the system knows the app: its bundle on macOS, and its shortcuts and taskbar button on Windows. */
export const APP_ID = 'local.hexhall.Hexhall';

/** Of an exported save. */
export const EXTENSION = 'hexhall';
export const PROFILE_EXTENSION = 'hexhall-profile';

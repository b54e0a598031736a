import type { Area } from '#renderer/table/areas.ts';

export const WINDOW = { width: 1280, height: 720 };
export const area = (left: number, top: number, right: number, bottom: number): Area => ({ left, top, right, bottom });

/** A top bar, a prompt, plates, a log, a sheet, and a hand of two rows. */
export const PANELS = [
  area(0, 0, 1280, 40),
  area(400, 46, 880, 88),
  area(8, 46, 210, 480),
  area(1055, 46, 1272, 270),
  area(0, 595, 850, 720),
  area(860, 450, 1280, 720),
];

import { HEX_RADIUS } from '#renderer/table/figures/crowd.ts';
import { fittedScale } from '#renderer/table/figures/extent.ts';
import type { Figure } from '#shared/figure.ts';

export const FIGURE_SCALE = 1.15;
const ROOM = { radius: HEX_RADIUS, height: 2.1 };

/** The scale at which a fighter keeps within its hex. */
export const scaleOf = (figure: Figure, lying: boolean): number => fittedScale(figure, FIGURE_SCALE, ROOM, lying);

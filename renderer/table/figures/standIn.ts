import { type Figure, STRANGER } from '#shared/figure.ts';

export const figureOrStandIn = (figure: Figure | undefined): Figure => figure ?? STRANGER;

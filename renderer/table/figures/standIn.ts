import { type Figure, STRANGER } from '../../../shared/figure';

export const figureOrStandIn = (figure: Figure | undefined): Figure => figure ?? STRANGER;

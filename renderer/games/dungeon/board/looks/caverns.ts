import type { Fabric } from '../works.ts';
import { halls } from './halls.ts';

export const caverns: Fabric = { ...halls };

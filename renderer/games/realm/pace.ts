import type { Realm } from '../../../shared/games/realm/terms';
import type { Pace } from '../../table/sitting';
import { paceThrows } from './fight/pace';

export const pace: Pace<Realm> = (beat, scene) => paceThrows(beat, scene) ?? (beat.event.type === 'moved' ? 280 : 0);

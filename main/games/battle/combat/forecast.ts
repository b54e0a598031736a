import type { Forecast, RetreatPath } from '../../../../shared/games/battle/advice';
import { best } from '../../../engine/list';
import type { Reading } from '../play';
import { awayFrom } from '../sight';
import type { Unit } from '../state';
import { isWeak, kindOf } from '../units';
import { coverOf, diceFor, hittingFaces } from './dice';
import { mean, spreadOf } from './odds';
import { mayAnswer } from './resolve';
import { footingOf, lineFrom } from './retreat';

export function forecast(reading: Reading, unit: Unit, target: Unit): Forecast {
  const sources: Forecast['sources'] = [];
  const dice = diceFor(reading, unit, target, unit.hex, (source, n) => n !== 0 && sources.push({ source, n }));
  const faces = hittingFaces(kindOf(reading, unit).range > 0, isWeak(reading, unit));
  const cover = coverOf(reading, target);
  const ways = awayFrom(unit.hex, target.hex).map((direction) => {
    const footing = footingOf(reading, target, direction);
    const most = Math.max(0, dice - footing.steady);
    const end = footing.room >= most ? 'open' : footing.supported ? 'supported' : 'blocked';
    const retreat: RetreatPath = { direction, path: lineFrom(target.hex, direction, Math.min(most, footing.room)), end };
    return { retreat, ...spreadOf(dice, faces, { ...footing, cover, panicked: target.panic, health: target.health }) };
  });
  const worst = best(ways, ({ damage, pushed }) => mean(damage) + pushed / 100);
  const { damage, pushed, reeling, standing } = worst;
  const counter = kindOf(reading, target).ferocity ? reeling : standing;
  return {
    ...{ unit: unit.id, target: target.id, dice, sources, faces: [...faces], damage, pushed, cover },
    retreats: [worst, ...ways.filter((way) => way !== worst)].map(({ retreat }) => retreat),
    counter: mayAnswer(reading, unit, target) ? counter : 0,
  };
}

// R64, R65: what it is worth to cut a vine or to destroy its root, by the sites that this saves.
import { type Marker, ofKind } from '#main/engine/cards/markers.ts';
import { at, range, sum } from '#main/engine/list.ts';
import { remember } from '#main/engine/remember.ts';
import type { Hex } from '#shared/games/realm/constants.ts';
import type { Position } from '../rules/play.ts';
import { growsIn, hexesOfKind, toPrey, vineOf } from '../rules/vines.ts';
import type { World } from '../rules/world.ts';
import type { Bot } from './bot.ts';
import { slackOf } from './stakes.ts';

/** The hexes from one site to the next. */
const BETWEEN_SITES = 3;
/** In gold: any site, and the one whose burning would lose the game. */
const SITE = 0.7;
const LAST_SITE = 14;
/** Until it is urgent, a vine's worth only nears this, so that a hero stops for a gem and still cuts the worst vine first. */
const MOST = 2;
/** A loss that is this many rounds away comes before all else. */
const SOON = 5;

interface Outlook {
  /** The sites that the vines will take if they are left alone. */
  taken: number;
  /** By a marker's hex: how many of those its removal saves. */
  saved: Map<Hex, number>;
}

function outlookUntil({ world, state: { markers, burnt, round } }: Position, last: number): Outlook {
  const outlook: Outlook = { taken: 0, saved: new Map() };
  const distances = toPrey(world, markers, burnt);
  for (const kind of world.creepers) {
    const growths = sum(range(Math.max(1, last - round + 1)), (ahead) => Number(growsIn(world, kind, round + ahead)));
    const stems = hexesOfKind(markers, kind.id);
    function takenFrom(root: Hex): number {
      const steps = Math.min(...[...vineOf(world, root, stems)].map((hex) => at(distances, hex)));
      return growths < steps ? 0 : 1 + (growths - steps) / BETWEEN_SITES;
    }
    for (const { cell: root } of ofKind(markers, kind.creeps.root)) {
      const taken = takenFrom(root);
      outlook.taken += taken;
      outlook.saved.set(root, taken);
      for (const hex of [...vineOf(world, root, stems)].slice(1)) {
        stems.delete(hex);
        outlook.saved.set(hex, (outlook.saved.get(hex) ?? 0) + taken - takenFrom(root));
        stems.add(hex);
      }
    }
  }
  return outlook;
}

const latest = new WeakMap<World, { key: string; whole: Outlook; soon: Outlook }>();

function outlooksOf(position: Position) {
  const { world, state } = position;
  const key = `${state.round} ${state.burnt} ${state.markers.map(({ kind, cell }) => kind + cell)}`;
  const known = latest.get(world);
  if (known?.key === key) return known;
  const { lastRound } = world.calendar;
  const [whole, soon] = [lastRound - 1, Math.min(lastRound - 1, state.round + SOON - 1)];
  return remember(latest, world, { key, whole: outlookUntil(position, whole), soon: outlookUntil(position, soon) });
}

const sitesToSpare = (bot: Bot, { taken }: Outlook): number => slackOf(bot, { measure: 'burnt' }) - taken;

/** A site counts for more the nearer the vines, left alone, would come to winning. */
const siteWorth = (bot: Bot): number => SITE + LAST_SITE / Math.max(1, 1 + sitesToSpare(bot, outlooksOf(bot).whole)) ** 2;

export const pruningWorth = (bot: Bot, { cell }: Marker): number =>
  bot.world.creepers.length > 0 ? MOST * Math.tanh((siteWorth(bot) * (outlooksOf(bot).whole.saved.get(cell) ?? 0)) / MOST) : 0;

/** Of every vine growing so many hexes. */
export const creepingWorth = (bot: Bot, n: number): number =>
  (-siteWorth(bot) * n * sum(bot.world.creepers, ({ creeps }) => ofKind(bot.state.markers, creeps.root).length)) / BETWEEN_SITES;

/** Of a new root, for the site or so that it takes before somebody comes. */
export const rootingWorth = (bot: Bot, kind: string): number =>
  bot.world.creepers.some(({ creeps }) => creeps.root === kind) ? -siteWorth(bot) : 0;

/** Whether the vines are about to win, and this marker's removal puts that off. */
export function mustPrune(bot: Bot, { cell }: Marker): boolean {
  if (bot.world.creepers.length === 0) return false;
  const { soon } = outlooksOf(bot);
  return sitesToSpare(bot, soon) < 1 && (soon.saved.get(cell) ?? 0) > 0.5;
}

import type { Page } from '@playwright/test';
import { distancesTo } from '#main/engine/cards/markers.ts';
import { at } from '#main/engine/list.ts';
import type { Match } from '#main/engine/match.ts';
import type { State as ArenaState } from '#main/games/arena/rules/state.ts';
import type { State as BattleState } from '#main/games/battle/rules/state.ts';
import type { State as DungeonState } from '#main/games/dungeon/rules/state.ts';
import type { State as RealmState } from '#main/games/realm/rules/state.ts';
import { type Decision, type GameId, isOutcome, type Outcome } from '#shared/game.ts';
import type { Arena } from '#shared/games/arena/types.ts';
import type { Battle } from '#shared/games/battle/types.ts';
import type { Dungeon } from '#shared/games/dungeon/types.ts';
import { buildBoard } from '#shared/games/realm/board.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import { arenaClicker } from '#test/e2e/arena-player.ts';
import { answer } from '#test/e2e/battle-player.ts';
import { Clicker } from '#test/e2e/clicker.ts';
import { clickAtRandom } from '#test/e2e/dungeon-player.ts';
import type { Arrangement } from '#test/support/arranged.ts';
import { content } from '#test/support/realm-cards.ts';

/** Seeded moments of one game, for its pictures and its measurements. */
export interface Scenes {
  /** By the name of the picture in `docs/pictures`. The benchmark takes the fullest of them. */
  pictures: Record<string, Arrangement>;
  /** A person's prompt with the whole board in view, from which play can go on for a good while. */
  playing(seed: number): Arrangement;
  /** Gives a function that answers the next prompt with the mouse, or says false when the game is over. */
  clicker(page: Page, seed: number): () => Promise<boolean>;
}

const asked = (next: Decision | Outcome, ask: string) => !isOutcome(next) && next.seat === 0 && next.prompt.ask === ask;

function realmAt(seed: number, ask: string, holds: (state: RealmState, next: Decision<Realm>) => boolean): Arrangement {
  const arrangement: Arrangement<RealmState, Realm> = {
    seed,
    players: ['person', 'normal', 'normal', 'normal'],
    options: { heroes: ['hawthorne', 'thorn', 'laurel', 'mok'] },
    until: ({ next, state }) => !isOutcome(next) && asked(next, ask) && holds(state, next),
  };
  return arrangement as unknown as Arrangement;
}

/** The villain and every hero near the person, who has cards in hand and far to move. */
function gathered({ heroes, villain }: RealmState, { actions }: Decision<Realm>): boolean {
  const [own, ...rivals] = heroes;
  if (!own?.hex || villain.hex === null || own.hand.length < 2 || actions.length < 10) return false;
  const steps = distancesTo(buildBoard(content.map).neighbours, [own.hex]);
  return [villain, ...rivals].every(({ hex }) => hex !== null && at(steps, hex) > 1 && at(steps, hex) <= 5);
}

function arenaAt(seed: number, warbands: string[], holds: (match: Match<ArenaState, Arena>) => boolean): Arrangement {
  const arrangement: Arrangement<ArenaState, Arena> = {
    game: 'arena',
    seed,
    players: warbands.map((_, seat) => (seat === 0 ? 'person' : 'normal')),
    options: { sides: warbands.map((warband) => ({ warband })) },
    until: holds,
  };
  return arrangement as unknown as Arrangement;
}

/** The second round, with most fighters standing, cards in hand, and an attack's dice in the trays. */
function inTheFray(ask: string) {
  return ({ next, state, log }: Match<ArenaState, Arena>) =>
    asked(next, ask) &&
    state.round === 2 &&
    state.fighters.filter(({ out }) => out).length <= state.fighters.length / 3 &&
    (state.players[0]?.power.hand.length ?? 0) >= 2 &&
    log.findLast(({ event }) => 'roll' in event || 'rolls' in event || 'attack' in event)?.event.type === 'attacked';
}

/** A dungeon small enough for its figures to be seen, with a foe that the person can attack. */
function closeFight({ tiles }: DungeonState, { actions }: Decision<Dungeon>, across: number, down: number): boolean {
  const span = (places: number[]) => Math.max(...places) - Math.min(...places) + 1;
  const fits = span(tiles.map(({ x }) => x)) <= across && span(tiles.map(({ y }) => y)) <= down;
  return fits && actions.filter(({ type }) => type === 'attack').length > 2 && actions.some(({ type }) => type === 'square');
}

function dungeonAt(
  seed: number,
  adventure: string,
  holds: (state: DungeonState, next: Decision<Dungeon>) => boolean,
): Arrangement {
  const arrangement: Arrangement<DungeonState, Dungeon> = {
    game: 'dungeon',
    seed,
    players: ['person', 'normal', 'normal', 'normal', 'normal'],
    options: { adventure, leaders: [0], surges: 5 },
    until: ({ next, state }) => !isOutcome(next) && asked(next, 'hero') && holds(state, next),
  };
  return arrangement as unknown as Arrangement;
}

function battleAt(seed: number, ask: string, holds: (state: BattleState) => boolean): Arrangement {
  const arrangement: Arrangement<BattleState, Battle> = {
    game: 'battle',
    seed,
    options: { factions: ['undead', 'daqan'] },
    until: ({ next, state }) => asked(next, ask) && holds(state),
  };
  return arrangement as unknown as Arrangement;
}

export const SCENES: Record<GameId, Scenes> = {
  arena: {
    pictures: {
      arena: arenaAt(44, ['raiders', 'swarm'], inTheFray('charge')),
      'arena-four': arenaAt(69, ['coven', 'swarm', 'raiders', 'knights'], inTheFray('activate')),
    },
    playing: (seed) => arenaAt(seed, ['raiders', 'swarm'], ({ next }) => asked(next, 'activate')),
    clicker(page, seed) {
      const clicker = arenaClicker(page, seed);
      return () => clicker.answer();
    },
  },
  battle: {
    pictures: {
      battle: battleAt(
        1,
        'attack',
        ({ round, ground, units }) =>
          round >= 3 &&
          ground.includes('r') &&
          units.filter(({ kind, hex }) => hex >= 0 && ['banshee', 'sunfeather'].includes(kind)).length === 2,
      ),
      'battle-muster': battleAt(3, 'muster', ({ sides }) => sides[0].plan?.army.length !== 0),
    },
    playing: (seed) => battleAt(seed, 'command', () => true),
    clicker: (page) => async () => (await answer(page)) !== null,
  },
  dungeon: {
    pictures: {
      dungeon: dungeonAt(
        3,
        'cindermaws-bed',
        (state, next) => state.foes.some(({ large }) => large) && state.foes.length < 3 && closeFight(state, next, 6, 4),
      ),
      'dungeon-doors': dungeonAt(3, 'two-wards', (state, next) => state.foes.length > 2 && closeFight(state, next, 4, 3)),
    },
    playing: (seed) => dungeonAt(seed, 'bulls-maze', ({ turns }) => turns >= 5),
    clicker: clickAtRandom,
  },
  realm: {
    pictures: {
      realm: realmAt(3, 'move', gathered),
      'realm-fight': realmAt(5, 'combat', ({ fight, villain }) => fight?.hex === villain.hex && fight.sides[0].tokens.length > 4),
      'realm-market': realmAt(3, 'buy', ({ round }) => round >= 5),
    },
    playing: (seed) => realmAt(seed, 'turn', ({ round }) => round >= 13),
    clicker(page, seed) {
      const clicker = new Clicker(page, seed);
      return () => clicker.answer();
    },
  },
};

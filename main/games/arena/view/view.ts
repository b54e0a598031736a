import { distinct } from '#main/engine/list.ts';
import type { Seat } from '#shared/game.ts';
import type { ArenaView, PlayerView } from '#shared/games/arena/view.ts';
import { profileOf } from '../rules/fighter.ts';
import { heldBy } from '../rules/measures.ts';
import { type Position, stands } from '../rules/play.ts';
import type { Player } from '../rules/state.ts';
import { twistsOn } from '../rules/twists.ts';

const seenOf = ({ cards, hand, discards }: Player['power']) => ({
  cards: cards.length,
  hand: hand.length,
  discards: [...discards],
});
const luckOf = ({ rolled, successes, sixths }: Player['luck']['attack']) => ({
  tries: rolled,
  got: successes,
  expected: sixths / 6,
});

function playerView(position: Position, player: Player, seat: Seat): PlayerView {
  const { warband, glory, spent, activations, kills, objectives, power, scored, luck } = player;
  return {
    warband,
    glory,
    spent,
    activations,
    kills,
    held: heldBy(position, seat),
    decks: { objectives: seenOf(objectives), power: seenOf(power) },
    scored: [...scored],
    luck: { attack: luckOf(luck.attack), defence: luckOf(luck.defence), magic: luckOf(luck.magic) },
  };
}

export function view(position: Position, viewer: Seat): ArenaView {
  const { round, active, boards, tokens, revealed, lethal, players, fighters } = position.state;
  const own = players[viewer];
  return {
    round,
    active,
    boards: boards.map((board) => ({ ...board })),
    tokens: tokens.map((hex, index) => ({ hex, number: revealed ? index + 1 : null })),
    lethal: [...lethal],
    players: players.map((player, seat) => playerView(position, player, seat)),
    fighters: fighters.map((fighter) => {
      const { id, hex, upgrades, ...plain } = fighter;
      return {
        ...plain,
        hex: stands(fighter) ? hex : null,
        upgrades: [...upgrades],
        lasting: distinct([
          ...position.state.ongoing.flatMap(({ scope }) => (scope.self === id ? scope.card : [])),
          ...twistsOn(position, fighter),
        ]),
        profile: profileOf(position, fighter),
      };
    }),
    hand: { objectives: [...(own?.objectives.hand ?? [])], power: [...(own?.power.hand ?? [])] },
  };
}

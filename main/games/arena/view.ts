import type { Seat } from '../../../shared/game';
import type { ArenaView, PlayerView } from '../../../shared/games/arena/view';
import { distinct } from '../../engine/list';
import { profileOf } from './fighter';
import { heldBy } from './goals';
import { type Reading, stands } from './play';
import type { Player } from './state';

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

function playerView(reading: Reading, player: Player, seat: Seat): PlayerView {
  const { warband, glory, spent, activations, kills, objectives, power, scored, luck } = player;
  return {
    warband,
    glory,
    spent,
    activations,
    kills,
    held: heldBy(reading, seat),
    decks: { objectives: seenOf(objectives), power: seenOf(power) },
    scored: [...scored],
    luck: { attack: luckOf(luck.attack), defence: luckOf(luck.defence), magic: luckOf(luck.magic) },
  };
}

export function view(reading: Reading, viewer: Seat): ArenaView {
  const { round, active, boards, tokens, revealed, lethal, players, fighters } = reading.state;
  const own = players[viewer];
  return {
    round,
    active,
    boards: boards.map((board) => ({ ...board })),
    tokens: tokens.map((hex, index) => ({ hex, number: revealed ? index + 1 : null })),
    lethal: [...lethal],
    players: players.map((player, seat) => playerView(reading, player, seat)),
    fighters: fighters.map((fighter) => {
      const { id: _, hex, upgrades, lasting, ...plain } = fighter;
      return {
        ...plain,
        hex: stands(fighter) ? hex : null,
        upgrades: [...upgrades],
        lasting: distinct(lasting.map(({ card }) => card)),
        profile: profileOf(reading, fighter),
      };
    }),
    hand: { objectives: [...(own?.objectives.hand ?? [])], power: [...(own?.power.hand ?? [])] },
  };
}

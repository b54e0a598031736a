import { z } from 'zod';
import type { Camp, CampKit } from '#main/engine/campaign/kit.ts';
import { must } from '#main/engine/list.ts';
import { SEATS } from '#shared/games/battle/constants.ts';
import { offerSchema } from '#shared/games/battle/graph.ts';
import type { Battle } from '#shared/games/battle/types.ts';
import { type BattleCampaign, hasStratagem, sideIn, type WarSide } from '#shared/games/battle/war.ts';

/** A side never has one stratagem twice. It keeps the one that lasts longer. */
export function gainStratagem(side: WarSide, { twist, until }: WarSide['stratagems'][number]): void {
  const held = side.stratagems.find((each) => each.twist === twist);
  if (!held) side.stratagems.push({ twist, ...(until && { until }) });
  else if (until) held.until = until;
}

const actions = ({ carried, stock }: Camp<Battle, BattleCampaign>): BattleCampaign['action'][] =>
  SEATS.flatMap((seat) => {
    const side = sideIn(carried, seat);
    const open = stock.filter(({ twist, cost }) => cost <= side.spoils && !hasStratagem(side, twist));
    return open.map(({ twist }) => ({ type: 'buy', seat, twist }) as const);
  });

/** B43. Both sides may buy the same stratagem, so it does not matter who chooses first. */
export const council: CampKit<Battle, BattleCampaign> = {
  bySeat: true,
  stockSchema: z.array(offerSchema),
  lay(_, { stratagems, drawn }, random) {
    const dealt = random.shuffle([...stratagems]).slice(0, drawn);
    return stratagems.filter((offer) => dealt.includes(offer));
  },
  actions,
  apply({ carried, stock }, { seat, twist }) {
    const offer = must(
      stock.find((each) => each.twist === twist),
      'such stratagem',
    );
    const side = sideIn(carried, seat);
    side.spoils -= offer.cost;
    gainStratagem(side, offer);
  },
  /** A stratagem costs about what it is worth, so any will do. */
  normal(camp, seats, random) {
    const own = actions(camp).filter(({ seat }) => seats.includes(seat));
    return own.length > 0 ? random.pick(own) : undefined;
  },
};

import { listFormat } from '#renderer/hud/formats.ts';
import { RichText } from '#renderer/hud/RichText.tsx';
import { i18next } from '#renderer/i18n.ts';
import type { CampaignScreen } from '#renderer/play/campaign/screen.ts';
import { sentences } from '#renderer/play/cards/prose.ts';
import type { Figure } from '#shared/figure.ts';
import type { Seat } from '#shared/game.ts';
import { SEATS } from '#shared/games/battle/constants.ts';
import type { BattleGraph, WAR_FIGURES } from '#shared/games/battle/graph.ts';
import { twistCard } from '#shared/games/battle/twists.ts';
import type { Battle } from '#shared/games/battle/types.ts';
import { type BattleCampaign, POINTS_FOR_SPOILS, scoreOf, seatOf, sideIn } from '#shared/games/battle/war.ts';
import { nameOf } from '../text/names.ts';
import { Council } from './Council.tsx';
import { Standing, WarTally } from './Standing.tsx';
import { factionIn, nameIn, type WarProps } from './sides.tsx';

const say = (key: string, values = {}) => i18next.t(`battle-setup:war.${key}`, values);
const namesIn = (war: WarProps) => ({ leader: nameIn(war, 0), rival: nameIn(war, 1) });
const twistName = (id: string) => nameOf(twistCard(id));

/** A faction's dearest unit, which is its champion, and then the others as they are listed. */
function leadingFigures(war: WarProps, seat: Seat): Figure[] {
  const { units } = factionIn(war, seat);
  const champion = units.reduce((dearest, unit) => (unit.cost > dearest.cost ? unit : dearest));
  return [champion, ...units.filter((unit) => unit !== champion)].slice(0, 3).map(({ figure }) => figure);
}

function figure(war: WarProps, id: string): Figure | undefined {
  const [own, rival] = [leadingFigures(war, 0), leadingFigures(war, 1)];
  const named: Record<(typeof WAR_FIGURES)[number], Figure | undefined> = {
    champion: own[0],
    troops: own[1],
    'rival-champion': rival[0],
    'rival-troops': rival[1],
  };
  const unit = war.content.factions.flatMap(({ units }) => units).find((each) => each.id === id);
  return new Map(Object.entries(named)).get(id) ?? unit?.figure;
}

function Stakes({ war, play: { honours, spoils, levy } }: { war: WarProps; play: BattleGraph['play'] }) {
  const { carried } = war.campaign;
  const winner = carried.fought.at(-1)?.winner ?? null;
  const names = winner === null ? undefined : { winner: nameIn(war, winner), loser: nameIn(war, 1 - winner) };
  const pointsOf = (seat: Seat) => scoreOf(carried.fought, seat).points;
  const stakes = sentences(
    honours > 0 ? say('stake', { count: honours }) : say('noHonour'),
    spoils > 0 && say(spoils > 1 ? 'shares' : 'prize', { spoils, most: spoils - 1, points: POINTS_FOR_SPOILS }),
  );
  return (
    <>
      <p>
        <RichText text={stakes} />
      </p>
      {carried.fought.length > 0 && <p>{say('pointsSoFar', { ...namesIn(war), own: pointsOf(0), theirs: pointsOf(1) })}</p>}
      {names && <p>{say(levy ? 'levyAndGround' : 'ground', { ...names, levy })}</p>}
      {SEATS.map((seat) => {
        const held = sideIn(carried, seat).stratagems.map(({ twist }) => twistName(twist));
        const list = listFormat('conjunction').format(held);
        return held.length > 0 && <p key={seat}>{say('brings', { name: nameIn(war, seat), list })}</p>;
      })}
    </>
  );
}

export const war: CampaignScreen<Battle, BattleCampaign> = {
  party: (props) => leadingFigures(props, 0),
  figure,
  brief: (props, play) => ({
    name: say('battle.name'),
    opening: say('battle.opening'),
    goal: <Stakes war={props} play={play} />,
    figures: leadingFigures(props, 1),
  }),
  values: namesIn,
  effectText(props, effect) {
    if (effect.do !== 'spoils') return '';
    return say(effect.n < 0 ? 'pays' : 'gains', { name: nameIn(props, seatOf(effect)), n: Math.abs(effect.n) });
  },
  effectTwist(props, effect) {
    if (effect.do !== 'stratagem') return undefined;
    return { id: effect.twist, note: say(`given.${effect.until ?? 'next'}`, { name: nameIn(props, seatOf(effect)) }) };
  },
  actionText: (props, { seat, twist }) => say('bought', { name: nameIn(props, seat), stratagem: twistName(twist) }),
  Tally: WarTally,
  Party: Standing,
  partyTitle: () => say('armies'),
  Camp: Council,
};

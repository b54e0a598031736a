import { i18next } from '#renderer/i18n.ts';
import type { CampaignScreen } from '#renderer/play/campaign/screen.ts';
import { CALENDARS } from '#shared/games/realm/calendar.ts';
import type { RealmGraph } from '#shared/games/realm/graph.ts';
import type { RealmCampaign } from '#shared/games/realm/saga.ts';
import { taleIn } from '#shared/games/realm/twists.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import { idsOf } from '#shared/id.ts';
import { cardName } from '../text/names.ts';
import { sayOfScenario } from '../text/own-words.ts';
import { Camp } from './Camp.tsx';
import { Party } from './Party.tsx';
import { Tally } from './Tally.tsx';
import { meansText, type SagaProps, slayerName, travellerName } from './words.ts';

/** The node of this match, if one of its twists makes it a tale in which the scenario's villain has no part. */
function taleNode({ content, campaign: { graph } }: SagaProps, play: RealmGraph['play']) {
  const node = graph.nodes.find((each) => each.type === 'match' && each.play === play);
  const ids = idsOf((node?.type === 'match' && node.twists) || []);
  return taleIn(content.twists.filter(({ id }) => ids.includes(id))) && node;
}

function goalOf(
  props: SagaProps,
  { scenario, length = props.campaign.carried.table.length }: RealmGraph['play'],
  phases: string[],
) {
  const [first, last] = [phases[0], phases.at(-1)];
  if (!first || !last) return undefined;
  const names = { villain: cardName(first), last: cardName(last), context: first === last ? undefined : 'phases' };
  return i18next.t(`realm-saga:goal.${length}`, {
    goal: sayOfScenario(scenario, 'goal', names),
    rounds: CALENDARS[length].lastRound,
  });
}

export const campaign: CampaignScreen<Realm, RealmCampaign> = {
  figurePerSeat: true,
  Tally,
  party: ({ content, campaign: { carried } }) => carried.heroes.flatMap(({ id }) => content.figures[id ?? ''] ?? []),
  figure: ({ content }, id) => content.figures[id],

  brief(props, play) {
    const { scenarios, figures } = props.content;
    const tale = taleNode(props, play);
    const phases = tale ? [] : (scenarios.find(({ id }) => id === play.scenario)?.villain.phases ?? []);
    const hero = tale ? undefined : slayerName(props, play.scenario);
    return {
      name: cardName(play.scenario),
      opening: i18next.t(`realm-cards:${play.scenario}.opening`),
      told: hero && i18next.t(`realm-cards:${play.scenario}.told`, { hero }),
      goal: goalOf(props, play, idsOf(phases)),
      figures: (tale?.picture?.figures ?? idsOf(phases)).slice(0, 1).flatMap((id) => figures[id] ?? []),
      art: phases[0]?.art,
    };
  },

  /** Besides the leader, each villain's id names the hero who slew it. */
  values(props) {
    const leader = travellerName(props, 0);
    const slayers = props.content.scenarios.flatMap(({ id, villain }) =>
      villain.phases.map((phase) => [phase.id, slayerName(props, id) ?? leader]),
    );
    return { ...Object.fromEntries(slayers), leader };
  },

  effectText: (_, effect) => meansText(effect),
  actionText: (props, action) =>
    i18next.t(`realm-saga:journal.${action.type}`, {
      name: travellerName(props, action.seat),
      what: action.type === 'keep' ? cardName(action.card) : meansText(action.gives),
    }),
  Party,
  partyTitle: () => i18next.t('realm-saga:party'),
  Camp,
};

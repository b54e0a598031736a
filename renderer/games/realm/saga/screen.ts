import { i18next } from '#renderer/i18n.ts';
import type { CampaignScreen } from '#renderer/play/campaign/screen.ts';
import { present, sentences } from '#renderer/play/cards/prose.ts';
import { CALENDARS } from '#shared/games/realm/calendar.ts';
import { NEW_LAND, type RealmGraph, siteName } from '#shared/games/realm/graph.ts';
import { type CampAction, foremostOf, type RealmCampaign, scarsOn } from '#shared/games/realm/saga.ts';
import { taleIn, twistCardId } from '#shared/games/realm/twists.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import { idsOf } from '#shared/id.ts';
import { cardName, landName } from '../text/names.ts';
import { sayOfScenario } from '../text/own-words.ts';
import { Camp } from './Camp.tsx';
import { Party } from './Party.tsx';
import { Tally } from './Tally.tsx';
import { championNames, effectText, meansText, type SagaProps, scarName, slayerName, travellerName } from './words.ts';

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

/** R73: the land of a match, and what lies burnt there. */
function whereOf({ campaign: { carried } }: SagaProps, { land }: RealmGraph['play']): string[] {
  if (!land) return [];
  const places = scarsOn(carried, land).map((place) => scarName({ land, place }));
  return present([
    i18next.t('realm-saga:where.land', { land: landName(land === NEW_LAND ? { seed: carried.landSeed } : { id: land }) }),
    places.length > 0 && i18next.t('realm-saga:where.burnt', { places }),
  ]);
}

function objectOf(action: CampAction): string {
  if (action.type === 'keep') return cardName(action.card);
  if (action.type === 'adopt') return cardName(twistCardId(action.knack));
  return action.type === 'rebuild' ? scarName(action.scar) : meansText(action.gives);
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
      goal: sentences(goalOf(props, play, idsOf(phases)), ...whereOf(props, play)),
      figures: (tale?.picture?.figures ?? idsOf(phases)).slice(0, 1).flatMap((id) => figures[id] ?? []),
      art: phases[0]?.art,
    };
  },

  /** Besides the leader and the foremost hero, a villain's id names its slayer, and a match's its champion. */
  values(props) {
    const leader = travellerName(props, 0);
    const slayers = props.content.scenarios.flatMap(({ id, villain }) =>
      villain.phases.map((phase) => [phase.id, slayerName(props, id) ?? leader]),
    );
    const matches = props.campaign.graph.nodes.flatMap(({ id, type }) => (type === 'match' ? [[id, leader]] : []));
    const foremost = travellerName(props, foremostOf(props.campaign.carried)[0] ?? 0);
    return { ...Object.fromEntries([...matches, ...slayers, ...championNames(props)]), leader, foremost };
  },

  effectText: (_, effect) => effectText(effect),
  isRuined: ({ campaign }, site) => campaign.carried.scars.some((scar) => siteName(scar) === site),
  actionText: (props, action) =>
    i18next.t(`realm-saga:journal.${action.type}`, {
      name: travellerName(props, action.seat),
      what: objectOf(action),
    }),
  Party,
  partyTitle: () => i18next.t('realm-saga:party'),
  Camp,
};

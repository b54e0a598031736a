import { useTranslation } from 'react-i18next';
import { Icon } from '#renderer/hud/Icon.tsx';
import { i18next } from '#renderer/i18n.ts';
import type { CampaignProps, CampaignScreen } from '#renderer/play/campaign/screen.ts';
import { PICTURED_RUNGS } from '#shared/games/arena/graph.ts';
import { type ArenaCampaign, rivalOf } from '#shared/games/arena/ladder.ts';
import type { Arena } from '#shared/games/arena/types.ts';
import { cardName } from '../cards/text.ts';
import { libraryOf } from '../library.ts';
import { Draft } from './Draft.tsx';
import styles from './Ladder.module.css';
import { WarbandPage } from './WarbandPage.tsx';

type Props = CampaignProps<Arena, ArenaCampaign>;

const MOST_PICTURED = 3;

const rivalIn = ({ content, campaign }: Props, play: ArenaCampaign['play']) =>
  rivalOf(content, campaign.carried.deck.warband, play);

/** The ids of a warband's fighters, the leader first. */
const fightersOf = ({ content }: Props, warband: string): string[] =>
  libraryOf(content)
    .warband(warband)
    .fighters.toSorted((a, b) => Number(b.leader) - Number(a.leader))
    .map(({ id }) => id);

const figuresOf = (props: Props, warband: string) =>
  fightersOf(props, warband)
    .slice(0, MOST_PICTURED)
    .map((id) => libraryOf(props.content).figure(id));

function Tally({ campaign }: Props) {
  const { t } = useTranslation('arena-ladder');
  return (
    <span className={styles.purse}>
      <Icon name="gi:two-coins" /> {t('silver', { count: campaign.carried.silver })}
    </span>
  );
}

export const ladder: CampaignScreen<Arena, ArenaCampaign> = {
  party: (props) => figuresOf(props, props.campaign.carried.deck.warband),

  figure(props, id) {
    const rung = Object.hasOwn(PICTURED_RUNGS, id) && PICTURED_RUNGS[id];
    return rung ? libraryOf(props.content).leader(rivalIn(props, rung)) : props.content.figures[id]?.plain;
  },

  brief(props, play) {
    const rival = rivalIn(props, play);
    const told = (part: string) => i18next.t(`arena-cards:cards.${rival}.${part}`);
    return {
      name: cardName(rival),
      opening: told('opening'),
      told: told('beaten'),
      goal: i18next.t('arena-ladder:goal', { rival: cardName(rival), about: told('flavour') }),
      figures: figuresOf(props, rival),
      art: libraryOf(props.content).warband(rival).art,
    };
  },

  values(props) {
    const named = (word: string, warband: string) => [
      [word, cardName(warband)],
      [`${word}Leader`, cardName(fightersOf(props, warband)[0] ?? '')],
    ];
    return Object.fromEntries([
      ...named('own', props.campaign.carried.deck.warband),
      ...named('first', rivalIn(props, { rung: 1 })),
      ...named('second', rivalIn(props, { rung: 2 })),
      ...named('last', rivalIn(props, { rung: 'last' })),
    ]);
  },

  effectText: (_, { n }) => i18next.t(`arena-ladder:${n < 0 ? 'lose' : 'gain'}Silver`, { count: Math.abs(n) }),
  actionText: (_, { card, dropped }) =>
    i18next.t('arena-ladder:draft.swapped', { card: cardName(card), dropped: cardName(dropped) }),
  Tally,
  Party: WarbandPage,
  partyTitle: () => i18next.t('arena-ladder:page.title'),
  Camp: Draft,
};

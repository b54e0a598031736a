import { useTranslation } from 'react-i18next';
import { CardBack } from '#renderer/hud/Card.tsx';
import { CardButton } from '#renderer/hud/CardButton.tsx';
import { type Pile, PileViewer } from '#renderer/hud/PileViewer.tsx';
import { Fact } from '#renderer/hud/Tip.tsx';
import { BarDialogButton, TopBar } from '#renderer/play/TopBar.tsx';
import { seatColour } from '#renderer/table/seats.ts';
import { type CardId, DECKS, type DeckName, ROUNDS } from '#shared/games/arena/constants.ts';
import { ArenaCard, KIND_LOOKS } from '../cards/ArenaCard.tsx';
import { cardName } from '../cards/text.ts';
import { seatName } from '../log/names.ts';
import { useArena, useView } from '../state.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';
import styles from './Bar.module.css';

function Clock() {
  const { t } = useTranslation('arena');
  const round = useView((view) => view.round);
  const title = t(round ? 'clock.round' : 'clock.setup', { round });
  return (
    <div className={styles.clock}>
      <b>{title}</b>
      <Fact className={styles.moons} label={title} tip={t('clock.tip')} placement="bottom">
        {Array.from({ length: ROUNDS }, (_, index) => (
          <span key={index} data-round={index + 1 < round ? 'past' : index + 1 === round ? 'now' : undefined} />
        ))}
      </Fact>
    </div>
  );
}

function Piles({ first, onClose }: { first: DeckName; onClose(): void }) {
  const { t } = useTranslation('arena');
  const viewer = useArena((shown) => Math.max(0, shown.viewer));
  const players = useView((view) => view.players);
  const face = (id: CardId, verb?: string) => (
    <CardButton key={id} label={cardName(id)} enlarged={<ArenaCard id={id} />} verb={verb} className={styles.piled}>
      <ArenaCard id={id} size="held" />
    </CardButton>
  );
  const piles = players.flatMap(({ decks, scored }, seat) =>
    DECKS.map(
      (deck): Pile => ({
        id: `${deck}-${seat}`,
        name: t(`piles.${deck}`, { name: seatName(seat) }),
        colour: seatColour(seat),
        icon: SYMBOL_LOOKS[deck].icon,
        left: decks[deck].cards,
        discards: [
          ...(deck === 'objectives' ? scored.toReversed().map((id) => face(id, t('piles.scored'))) : []),
          ...decks[deck].discards.toReversed().map((id) => face(id)),
        ],
      }),
    ),
  );
  return <PileViewer piles={piles} first={`${first}-${viewer}`} onClose={onClose} />;
}

export function Bar() {
  const { t } = useTranslation('arena');
  const tools = DECKS.map((deck) => (
    <BarDialogButton
      key={deck}
      variant="bare"
      label={t(`piles.open.${deck}`)}
      data-deck={deck}
      dialog={(close) => <Piles first={deck} onClose={close} />}
    >
      <CardBack
        colour={KIND_LOOKS[deck === 'power' ? 'ploy' : 'objective'].colour}
        icon={SYMBOL_LOOKS[deck].icon}
        className={styles.deck}
      />
    </BarDialogButton>
  ));
  return (
    <TopBar tools={tools}>
      <Clock />
    </TopBar>
  );
}

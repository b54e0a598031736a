import { useTranslation } from 'react-i18next';
import { Icon } from '#renderer/hud/Icon.tsx';
import { type Pile, PileViewer } from '#renderer/hud/PileViewer.tsx';
import { Fact } from '#renderer/hud/Tip.tsx';
import { BarDialogButton, TopBar } from '#renderer/play/TopBar.tsx';
import { PHASES, type Phase } from '#shared/games/battle/constants.ts';
import { CommandFace, colourOf, LoreFace } from '../cards/Cards.tsx';
import { seatName } from '../log/names.ts';
import { useLibrary, useView } from '../state.ts';
import { COMMAND_LOOK, ORDER_ICON, SYMBOL_LOOKS } from '../symbols.ts';
import styles from './Bar.module.css';

const ICONS: Record<Phase, string> = {
  command: COMMAND_LOOK.icon,
  order: ORDER_ICON,
  move: SYMBOL_LOOKS.move.icon,
  attack: SYMBOL_LOOKS.strike.icon,
  score: SYMBOL_LOOKS.points.icon,
  draw: 'gi:card-draw',
};

function Decks() {
  const { t } = useTranslation('battle');
  const library = useLibrary();
  const commandDeck = useView((view) => view.commandDeck);
  const commandDiscards = useView((view) => view.commandDiscards);
  const sides = useView((view) => view.sides);
  const faces = (Face: typeof LoreFace, cards: string[]) => cards.map((id, index) => <Face key={index} id={id} />).reverse();
  const piles: Pile[] = [
    { id: 'command', name: t('commandDeck'), ...COMMAND_LOOK, left: commandDeck, discards: faces(CommandFace, commandDiscards) },
    ...sides.map(({ faction, loreDeck, loreDiscards }, seat) => ({
      id: `lore${seat}`,
      name: t('loreDeck', { name: seatName(seat) }),
      icon: library.faction(faction).art[0],
      colour: colourOf(library.faction(faction)),
      left: loreDeck,
      discards: faces(LoreFace, loreDiscards),
    })),
  ];
  return piles.map(({ id, name, icon, left }) => (
    <BarDialogButton
      key={id}
      icon={icon}
      label={name}
      tip={t('hud:piles.left', { count: left })}
      data-deck={id}
      dialog={(close) => <PileViewer piles={piles} first={id} onClose={close} />}
    />
  ));
}

export function Bar() {
  const { t } = useTranslation('battle');
  const round = useView((view) => view.round);
  const current = useView(({ turn }) => turn?.phase);
  return (
    <TopBar tools={<Decks />}>
      <div className={styles.clock}>
        <span className={styles.round}>{t(round ? 'round' : 'setup', { round })}</span>
        {current && (
          <div className={styles.phases} data-phases>
            {PHASES.map((phase) => (
              <Fact
                key={phase}
                className={styles.phase}
                label={t(`phase.${phase}.name`)}
                tip={t(`phase.${phase}.tip`)}
                placement="bottom"
                aria-current={current === phase ? 'step' : undefined}
              >
                <Icon name={ICONS[phase]} />
                <span>{t(`phase.${phase}.name`)}</span>
              </Fact>
            ))}
          </div>
        )}
      </div>
    </TopBar>
  );
}

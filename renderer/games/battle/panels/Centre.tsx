import { useTranslation } from 'react-i18next';
import { CardButton } from '#renderer/hud/CardButton.tsx';
import { Deal } from '#renderer/hud/Deal.tsx';
import { CardRow, Panel } from '#renderer/hud/Panel.tsx';
import { act } from '../acting.ts';
import { CommandFace, colourOf, LoreFace, ScenarioFace } from '../cards/Cards.tsx';
import { Muster } from '../muster/Muster.tsx';
import { useAsk, useBattle, useLibrary, useRival, useView } from '../state.ts';
import { COMMAND_LOOK, SYMBOL_LOOKS } from '../symbols.ts';
import { nameOf } from '../text/names.ts';
import { LastResult } from '../war/LastResult.tsx';
import styles from './Centre.module.css';

function Scenarios({ offered }: { offered: string[] }) {
  const { t } = useTranslation('battle');
  return (
    <Panel title={t('scenarios.title', { faction: nameOf(useRival()) })} aside={t('scenarios.key')}>
      <LastResult choice="scenario" />
      <CardRow>
        {offered.map((card) => (
          <CardButton
            key={card}
            label={t('scenarios.keep', { name: nameOf(card) })}
            data-choice="card"
            data-id={card}
            onPress={() => act({ type: 'card', card })}
          >
            <ScenarioFace id={card} className={styles.wideCard} />
          </CardButton>
        ))}
      </CardRow>
    </Panel>
  );
}

/** A card that another has just played. */
function Spotlight() {
  const library = useLibrary();
  const playing = useBattle(({ playing, viewer }) => (playing?.event.seat === viewer ? null : playing));
  const event = playing?.event;
  if (event?.type !== 'played' && event?.type !== 'commanded') return null;
  const lore = event.type === 'played';
  const back = lore ? { icon: SYMBOL_LOOKS.lore.icon, colour: colourOf(library.ownerOf(event.card)) } : COMMAND_LOOK;
  return (
    <div key={playing?.id} className={styles.spotlight} aria-hidden>
      <Deal deck={lore ? `lore${event.seat}` : 'command'} back={back}>
        {lore ? <LoreFace id={event.card} /> : <CommandFace id={event.card} />}
      </Deal>
    </div>
  );
}

/** The choices that need the middle of the table. */
export function Centre() {
  const own = useView((view) => view.own);
  const ask = useAsk();
  const panel =
    own && ((ask === 'scenario' && <Scenarios offered={own.offered} />) || (ask === 'muster' && <Muster own={own} />));
  return panel ? (
    <div className={styles.centre} data-wide={ask === 'scenario' ? 'always' : undefined} data-hint-below>
      {panel}
    </div>
  ) : (
    <Spotlight />
  );
}

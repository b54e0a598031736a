import { useTranslation } from 'react-i18next';
import { Toggle } from '#renderer/hud/Controls.tsx';
import { attempt, showNotice } from '#renderer/play/notices.ts';
import type { SetupProps } from '#renderer/play/screen.ts';
import { CampaignTerms } from '#renderer/play/setup/CampaignTerms.tsx';
import { Gallery } from '#renderer/play/setup/Gallery.tsx';
import { usePicker } from '#renderer/play/setup/picker.tsx';
import { playersOf, withSide } from '#renderer/play/setup/plan.ts';
import { usePlan } from '#renderer/play/setup/remembered.ts';
import { Seats } from '#renderer/play/setup/Seats.tsx';
import { Column, OptionsPanel, Panel, SetupSheet } from '#renderer/play/setup/SetupSheet.tsx';
import { TallyLine } from '#renderer/play/setup/Tick.tsx';
import { Portrait } from '#renderer/table/figures/Portrait.tsx';
import { FEWEST_SEATS, MOST_SEATS } from '#shared/games/arena/constants.ts';
import { CLIMBER, LADDER_SEATS, rivalsOf } from '#shared/games/arena/ladder.ts';
import type { Arena } from '#shared/games/arena/types.ts';
import { Paragraphs } from '../cards/ArenaCard.tsx';
import { cardName, flavour, inspireText } from '../cards/text.ts';
import { useLibrary } from '../library.ts';
import { DeckPanel } from './DeckPanel.tsx';
import { useKeptDecks } from './decks.ts';
import { Fighters } from './Fighters.tsx';
import { Passes } from './Passes.tsx';
import { ladderSeats, planSchema, withPlayers } from './plan.ts';
import styles from './Setup.module.css';

export function Setup({ content, campaign: climbing, onStart, onBack }: SetupProps<Arena>) {
  const { t } = useTranslation('arena-setup');
  const library = useLibrary();
  const { kept, reload } = useKeptDecks();
  const [{ seats: planned, quick, decks, passing }, change] = usePlan('arena', content, planSchema);

  const seats = climbing ? ladderSeats(planned, content) : planned;
  const pictureOf = (id: string) => <Portrait figure={library.leader(id)} />;
  const only = climbing ? CLIMBER : undefined;
  const picker = usePicker({ game: 'arena', seats, nameOf: cardName, pictureOf, chanceClass: styles.chance, only });
  const { index, key, side } = picker;
  const warband = side ? library.warband(side) : undefined;
  const people = seats.filter(({ control }) => control === 'person');
  const heading = t('warbandOfSeat', { number: index + 1 });

  const rivals = rivalsOf(content, side ?? '');
  const warbands = content.warbands.map(({ id }) => id);

  const standIn = (at: number) =>
    climbing && at !== CLIMBER
      ? { name: t('ladder.rivals'), label: t('ladder.rivalsLabel'), picture: picker.lookOf(rivals[0] ?? null).picture }
      : undefined;

  const start = async () => {
    // A remembered deck may not have been read yet.
    const { lists } = kept ?? (await reload());
    const chosen = seats.map((seat) => lists.find(({ id, list }) => id === decks[seat.key] && list.warband === seat.side));
    const illegal = chosen.find((deck) => deck?.faults.length);
    if (illegal) {
      const lacksPack = illegal.faults.some(({ code }) => code === 'unknownCards');
      return showNotice(t(lacksPack ? 'decks.lacksPack' : 'decks.refused', { name: illegal.name }), 'bad');
    }
    const sides = seats.map(({ side }, at) => chosen[at]?.list ?? (side ? { warband: side } : null));
    const idle = seats.map((seat) => people.includes(seat) && passing[seat.key]);
    onStart(
      playersOf(seats).map((player, seat) => (idle[seat] ? { ...player, passing: 'idle' } : player)),
      { sides, quick },
    );
  };

  return (
    <SetupSheet onBack={onBack} onStart={() => attempt(start())}>
      <Column>
        <Seats
          title={climbing ? t('ladder.seats') : undefined}
          picker={picker}
          fewest={FEWEST_SEATS}
          most={climbing ? LADDER_SEATS : MOST_SEATS}
          onChange={(changed) => change({ seats: climbing ? withPlayers(planned, changed) : changed })}
          standIn={standIn}
        />
        <CampaignTerms />
        <OptionsPanel title={t('options.title')}>
          <Toggle
            label={t('options.quick')}
            hint={t('options.quickHint')}
            value={quick}
            onChange={(quick) => change({ quick })}
          />
          {people.length > 1 && <Passes seats={seats} passing={passing} onChange={(passing) => change({ passing })} />}
        </OptionsPanel>
      </Column>
      <Column>
        <Panel title={heading} note={side && <TallyLine of="sides" id={side} />}>
          <div className={styles.top}>
            <Gallery
              label={heading}
              picker={picker}
              sides={climbing ? warbands : [...warbands, null]}
              onChange={(id) => change({ seats: withSide(planned, key, id) })}
            />
            <div className={styles.about}>
              <p>{warband ? flavour(warband.id) : t('chance.about')}</p>
              {warband && <Paragraphs paragraphs={[inspireText(warband)]} />}
            </div>
          </div>
          <Fighters fighters={warband?.fighters ?? []} seat={index} />
        </Panel>
        <DeckPanel
          number={index + 1}
          warband={warband}
          kept={kept}
          reload={reload}
          chosen={decks[key]}
          onChoose={(id) => change({ decks: { ...decks, [key]: id } })}
        />
      </Column>
    </SetupSheet>
  );
}

import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Choice, Toggles } from '#renderer/hud/Controls.tsx';
import type { SetupProps } from '#renderer/play/screen.ts';
import { Gallery } from '#renderer/play/setup/Gallery.tsx';
import { usePicker } from '#renderer/play/setup/picker.tsx';
import { playersOf, type SeatPlan, withSeat, withSide } from '#renderer/play/setup/plan.ts';
import { Seats } from '#renderer/play/setup/Seats.tsx';
import { OptionsPanel, Panel, SetupSheet } from '#renderer/play/setup/SetupSheet.tsx';
import { Portrait } from '#renderer/table/figures/Portrait.tsx';
import { type CardId, MOST_HEROES, MOST_SURGES, USUAL_SURGES } from '#shared/games/dungeon/constants.ts';
import type { Dungeon } from '#shared/games/dungeon/types.ts';
import { cardName } from '../text/names.ts';
import { Adventures } from './Adventures.tsx';
import { Powers } from './Powers.tsx';
import styles from './Setup.module.css';

const SURGES = Array.from({ length: MOST_SURGES + 1 }, (_, count) => ({ value: String(count), label: String(count) }));
/** The usual party: a person, and two companions. */
const USUAL = [
  ['person', 0],
  ['normal', 2],
  ['normal', 4],
] as const;

export function Setup({ content, onStart, onBack }: SetupProps<Dungeon>) {
  const { t } = useTranslation('dungeon-setup');
  const [planned, setPlanned] = useState(() =>
    USUAL.reduce<SeatPlan[]>((all, [control, hero]) => withSeat(all, control, content.heroes[hero]?.id), []),
  );
  const [picks, setPicks] = useState<Record<CardId, CardId[]>>({});
  const [adventure, setAdventure] = useState(content.adventures[0]?.id ?? '');
  const [surges, setSurges] = useState(USUAL_SURGES);
  const [table, setTable] = useState({ handOver: false, ties: false, harsh: false });

  // Seats that an adventure has no room for come back when another is chosen.
  const most = Math.min(content.heroes.length, content.adventures.find(({ id }) => id === adventure)?.mostHeroes ?? MOST_HEROES);
  const seats = planned.slice(0, most);
  const pictureOf = (id: string) => <Portrait figure={content.figures[id]} />;
  const picker = usePicker({ game: 'dungeon', seats, nameOf: cardName, pictureOf, chanceClass: styles.chance });
  const { index, key, side } = picker;
  const hero = content.heroes.find(({ id }) => id === side);
  const campaign = content.campaigns.find(({ id }) => id === adventure)?.id;
  const heading = t('heroOfSeat', { number: index + 1 });

  function start(): void {
    const held = (person: boolean) => seats.flatMap(({ control }, seat) => ((control === 'person') === person ? seat : []));
    const party = seats.map(({ side: id }) => (id ? { hero: id, ...(picks[id] && { powers: picks[id] }) } : {}));
    const options = {
      adventure,
      party,
      surges,
      leaders: held(!table.handOver),
      tieBreakers: table.ties ? held(true) : [],
      harsh: table.harsh,
    };
    onStart(playersOf(seats), options, campaign);
  }

  return (
    <SetupSheet title={t('newGame')} onBack={onBack} onStart={start}>
      <div className={styles.column}>
        <Seats
          noSecrets
          picker={picker}
          fewest={1}
          most={most}
          onChange={(changed) => setPlanned([...changed, ...planned.slice(most)])}
        />
        <OptionsPanel title={t('options.title')} gap={0.3}>
          <Choice
            label={t('options.surges.label')}
            hint={t('options.surges.hint')}
            options={SURGES}
            value={String(surges)}
            onChange={(count) => setSurges(Number(count))}
          />
          <Toggles
            names={campaign ? ['handOver', 'ties', 'harsh'] : ['handOver', 'ties']}
            say={(key) => t(`options.${key}`)}
            values={table}
            onChange={setTable}
          />
        </OptionsPanel>
      </div>
      <div className={styles.column}>
        <Panel title={heading}>
          <Gallery
            label={heading}
            picker={picker}
            sides={[...content.heroes.map(({ id }) => id), null]}
            onChange={(id) => setPlanned(withSide(planned, key, id))}
          />
          {hero ? (
            <Powers
              content={content}
              hero={hero}
              picked={picks[hero.id] ?? hero.pick}
              onChange={(picked) => setPicks({ ...picks, [hero.id]: picked })}
            />
          ) : (
            <p className={styles.about}>{t('chance.about')}</p>
          )}
        </Panel>
        <Adventures content={content} value={adventure} onChange={setAdventure} />
      </div>
    </SetupSheet>
  );
}

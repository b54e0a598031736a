import { useEffect, useState } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { gameEntry } from '#renderer/games/registry.ts';
import { Dialog } from '#renderer/hud/Dialog.tsx';
import { Icon } from '#renderer/hud/Icon.tsx';
import { attempt } from '#renderer/play/notices.ts';
import { closeTop, useOverlays } from '#renderer/play/overlays.ts';
import { useCurrentProfile, useProfiles } from '#renderer/play/profile.ts';
import { needRepertoire, useRepertoire } from '#renderer/play/repertoire.ts';
import { GAME_IDS, type GameId } from '#shared/game.ts';
import type { Records as AllRecords, GameRecords } from '#shared/profile.ts';
import { Deeds } from './Deeds.tsx';
import { Campaigns, Trials } from './Ladders.tsx';
import { Recent } from './Recent.tsx';
import styles from './Records.module.css';
import { Tallies } from './Tallies.tsx';
import { wordsOf } from './words.ts';

function Figures({ records: { total, streak, longestStreak } }: { records: GameRecords }) {
  const { t } = useTranslation('records');
  const figures = { played: total.played, won: total.won, streak, longestStreak };
  return (
    <dl className={styles.figures}>
      {Object.entries(figures).map(([name, number]) => (
        <div key={name}>
          <dt>{t(`figures.${name}`)}</dt>
          <dd>{t('number', { number })}</dd>
        </div>
      ))}
    </dl>
  );
}

function Page({ game, all }: { game: GameId; all: AllRecords }) {
  const { t } = useTranslation('records');
  const records = all.games[game];
  const offered = useRepertoire((repertoire) => repertoire[game]);
  const words = wordsOf(game, [records.messages, offered?.packed?.messages]);
  return (
    <>
      <div className={styles.column}>
        <Figures records={records} />
        <Tallies records={records} offered={offered} words={words} />
        <p className={styles.note}>{t(`scoring.${game}`)}</p>
        <p className={styles.note}>{t('markedNote')}</p>
      </div>
      <div className={styles.column}>
        <Trials records={records} height={offered?.trials} />
        <Campaigns records={records} outlines={offered?.campaigns} words={words} />
        <Recent title={t('recent')} results={records.recent} words={words} />
        <Recent title={t('days')} results={all.days.filter((day) => day.game === game)} words={words} byDay />
        {records.total.played === 0 && <p className={styles.note}>{t('nothingYet')}</p>}
      </div>
      <div className={styles.column}>
        <Deeds game={game} done={records.deeds} />
      </div>
    </>
  );
}

function lastPlayed(records?: AllRecords): GameId {
  const when = (game: GameId) => records?.games[game].recent[0]?.at ?? 0;
  return GAME_IDS.reduce((latest, game) => (when(game) > when(latest) ? game : latest));
}

export default function Records() {
  const { t } = useTranslation('records');
  const records = useProfiles(({ records }) => records);
  const name = useCurrentProfile()?.name;
  const [game, setGame] = useState(() => useOverlays.getState().game ?? lastPlayed(records));
  useEffect(() => attempt(needRepertoire()), []);
  return (
    <Dialog title={name ? t('titleOf', { name }) : t('title')} wide className={styles.dialog} onClose={closeTop}>
      <Tabs className={styles.tabs} selectedKey={game} onSelectionChange={(key) => setGame(key as GameId)}>
        <TabList aria-label={t('compendium:games')} className={styles.games}>
          {GAME_IDS.map((id) => (
            <Tab key={id} id={id} className={styles.tab}>
              <Icon name={gameEntry(id).icon} />
              {t(`${id}-setup:title`)}
            </Tab>
          ))}
        </TabList>
        <TabPanel key={game} id={game} className={styles.page}>
          {records && <Page game={game} all={records} />}
        </TabPanel>
      </Tabs>
    </Dialog>
  );
}

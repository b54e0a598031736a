import { useDeferredValue, useEffect, useMemo, useState } from 'react';
import { Radio, RadioGroup, Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { gameEntry, useScreens } from '#renderer/games/registry.ts';
import { Dialog } from '#renderer/hud/Dialog.tsx';
import { Icon } from '#renderer/hud/Icon.tsx';
import { useLanguage } from '#renderer/language.ts';
import { GameProvider } from '#renderer/play/context.tsx';
import { attempt } from '#renderer/play/notices.ts';
import { closeTop } from '#renderer/play/overlays.ts';
import { usePlayback } from '#renderer/play/playback.ts';
import { GAME_IDS, type GameId } from '#shared/game.ts';
import { prepare, useShell } from '../navigation.ts';
import { Search } from '../Search.tsx';
import styles from './Compendium.module.css';
import { catalogueOf, countOf, type Group, likeliest, search, withoutRepeats } from './catalogue.ts';
import { Detail } from './Detail.tsx';
import { Grid } from './Grid.tsx';
import { PacksNote } from './PacksNote.tsx';

/** The game on the table is shown with the content that it is played with. */
function useContentOf(game: GameId): unknown {
  const played = usePlayback(({ shown }) => (shown?.game === game ? shown.content : undefined));
  return useShell(({ contents }) => played ?? contents[game]);
}

/** Undefined until the game is loaded. */
function useFound(game: GameId, query: string, wanted = true): Group[] | undefined {
  const content = useContentOf(game);
  const screen = useScreens((screens) => screens[game]);
  useEffect(() => {
    if (wanted && !content) attempt(prepare(game));
  }, [game, wanted, content]);
  const groups = useMemo(
    () => (wanted && screen && content ? catalogueOf(screen, content) : undefined),
    [wanted, screen, content],
  );
  return useMemo(() => groups && search(groups, query), [groups, query]);
}

function GameTab({ game, query }: { game: GameId; query: string }) {
  const { t } = useTranslation(`${game}-setup`);
  const found = useFound(game, query, query !== '');
  return (
    <Tab id={game} className={styles.tab}>
      <Icon name={gameEntry(game).icon} />
      {t('title')} {found && <small>{countOf(found)}</small>}
    </Tab>
  );
}

const ALL = 'all';

function Pages({ game, query }: { game: GameId; query: string }) {
  const { t } = useTranslation('compendium');
  const found = useFound(game, query);
  const content = useContentOf(game);
  const screen = useScreens((screens) => screens[game]);
  const [section, setSection] = useState(ALL);
  const [picked, setPicked] = useState<number>();
  const open = found?.find(({ key, items }) => String(key) === section && items.length > 0);
  const groups = useMemo(() => (open ? [open] : withoutRepeats(found ?? [])), [open, found]);
  if (!found || !screen) return null;

  const items = groups.flatMap((group) => group.items);
  const chosen = items.find(({ key }) => key === picked) ?? likeliest(items, query);
  return (
    <GameProvider screen={screen} content={content}>
      <RadioGroup className={styles.sections} aria-label={t('contents')} value={open ? section : ALL} onChange={setSection}>
        <Radio value={ALL} className={styles.section}>
          {t('all')} <small>{countOf(found)}</small>
        </Radio>
        {found.map(({ key, title, items: { length } }) => (
          <Radio key={key} value={String(key)} className={styles.section} isDisabled={length === 0}>
            {title} <small>{length}</small>
          </Radio>
        ))}
      </RadioGroup>
      {chosen && <Grid key={`${open?.key} ${query}`} groups={groups} chosen={chosen.key} onChoose={setPicked} />}
      {chosen && <Detail key={`detail ${chosen.key}`} entry={chosen} />}
      <p role="status" className={chosen ? styles.unseen : styles.nothing}>
        {query && t('found', { count: items.length })}
      </p>
    </GameProvider>
  );
}

export default function Compendium() {
  const { t } = useTranslation('compendium');
  const [game, setGame] = useState(useShell.getState().game);
  const [typed, setTyped] = useState('');
  const query = useDeferredValue(typed.trim());
  return (
    <Dialog title={t('shell:hall.compendium')} onClose={closeTop} className={styles.dialog}>
      <Tabs key={useLanguage()} className={styles.tabs} selectedKey={game} onSelectionChange={(key) => setGame(key as GameId)}>
        <div className={styles.bar}>
          <Search label={t('search')} value={typed} onChange={setTyped} />
          <TabList aria-label={t('games')} className={styles.games}>
            {GAME_IDS.map((id) => (
              <GameTab key={id} game={id} query={query} />
            ))}
          </TabList>
        </div>
        <TabPanel key={game} id={game} className={styles.pages}>
          <Pages game={game} query={query} />
        </TabPanel>
        <PacksNote game={game} />
      </Tabs>
    </Dialog>
  );
}

import { useEffect, useRef, useState } from 'react';
import { Input, SearchField, useFilter } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { describeSave } from '#renderer/games/registry.ts';
import { Button } from '#renderer/hud/Button.tsx';
import { Choice } from '#renderer/hud/Controls.tsx';
import { Dialog } from '#renderer/hud/Dialog.tsx';
import { Icon } from '#renderer/hud/Icon.tsx';
import { attempt } from '#renderer/play/notices.ts';
import { closeTop } from '#renderer/play/overlays.ts';
import type { GameId } from '#shared/game.ts';
import { GAME_IDS } from '#shared/game.ts';
import type { SaveEntry, SaveSummary } from '#shared/ipc.ts';
import { listSaves, useShell } from '../navigation.ts';
import { Deletion } from './Deletion.tsx';
import { importPicked, renameSave, useLatest } from './library.ts';
import { NameDialog } from './NameDialog.tsx';
import { SaveCard } from './SaveCard.tsx';
import styles from './Saves.module.css';

/** How many are drawn at first, so that a library of any size opens at once. */
const PAGE = 24;

function wordsOf(save: SaveSummary): string[] {
  const { line, stands, seats } = describeSave(save);
  return [save.name ?? '', line, stands, ...seats];
}

export default function Saves() {
  const { t } = useTranslation('library');
  const { contains } = useFilter({ sensitivity: 'base' });
  const saves = useShell(({ saves }) => saves);
  const [search, setSearch] = useState('');
  const [game, setGame] = useState<GameId | 'all'>('all');
  const [most, setMost] = useState(PAGE);
  const [doomed, setDoomed] = useState<SaveEntry | null>(null);
  const [renamed, setRenamed] = useState<SaveSummary | null>(null);
  const count = useRef<HTMLParagraphElement>(null);
  const latest = useLatest((library) => library.latest);
  useEffect(() => {
    attempt(listSaves());
    return () => useLatest.setState({ latest: undefined });
  }, []);

  const sought = search.trim();
  const matches = (save: SaveEntry) =>
    (game === 'all' || ('game' in save && save.game === game)) &&
    (!sought || ('game' in save && wordsOf(save).some((words) => contains(words, sought))));
  // A game that has just been imported or renamed is shown even if it does not match, until the search changes.
  const found = saves.filter((save) => save.id === latest?.id || matches(save));
  const seek =
    <Value,>(set: (value: Value) => void) =>
    (value: Value) => {
      useLatest.setState({ latest: undefined });
      set(value);
    };
  // A deleted game takes the focus with it, and no key would reach the dialog.
  useEffect(() => {
    if (!doomed && document.activeElement === document.body)
      count.current?.closest<HTMLElement>('[role="dialog"]')?.focus({ preventScroll: true });
  }, [doomed]);
  const games = GAME_IDS.map((value) => ({ value, label: t(`${value}-setup:title`) }));
  const footer = (
    <>
      <p ref={count} className={styles.count}>
        {t('count', { count: saves.length })}
      </p>
      <Button icon="import" onPress={() => attempt(importPicked())}>
        {t('import.open')}
      </Button>
    </>
  );
  return (
    <Dialog wide title={t('shell:hall.saves')} onClose={closeTop} footer={footer} className={styles.dialog}>
      {saves.length > 0 && (
        <div className={styles.filters}>
          <Choice<GameId | 'all'>
            label={t('show')}
            options={[{ value: 'all', label: t('all') }, ...games]}
            value={game}
            onChange={seek<GameId | 'all'>(setGame)}
          />
          <SearchField aria-label={t('search')} value={search} onChange={seek<string>(setSearch)} className={styles.search}>
            <Icon name="gi:magnifying-glass" />
            <Input className={styles.input} placeholder={t('search')} />
          </SearchField>
        </div>
      )}
      {found.length === 0 ? (
        <p className={styles.empty}>
          <Icon name="gi:open-chest" />
          {t(saves.length === 0 ? 'none' : 'noMatch')}
        </p>
      ) : (
        <ul className={styles.list}>
          {found.slice(0, most).map((save) => (
            <SaveCard key={save.id} save={save} onRename={setRenamed} onDelete={setDoomed} />
          ))}
        </ul>
      )}
      {found.length > most && (
        <Button className={styles.more} onPress={() => setMost(most + PAGE)}>
          {t('more', { count: Math.min(PAGE, found.length - most) })}
        </Button>
      )}
      {doomed && <Deletion save={doomed} onClose={() => setDoomed(null)} />}
      {renamed && (
        <NameDialog
          title={t('rename.title')}
          hint={t('rename.hint')}
          confirm={t('rename.open')}
          suggestion={renamed.name ?? ''}
          onName={(name) => attempt(renameSave(renamed.id, name))}
          onClose={() => setRenamed(null)}
        />
      )}
    </Dialog>
  );
}

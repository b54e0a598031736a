import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { LogGroup } from '#renderer/hud/Log.tsx';
import { Note } from '#renderer/hud/Note.tsx';
import { RichText } from '#renderer/hud/RichText.tsx';
import { useHeld } from '#renderer/play/held.ts';
import { useChoices } from '../panels/choices.ts';
import { useRealm } from '../state.ts';
import { EntryLine } from './Chronicle.tsx';
import type { Entry } from './entries.ts';
import styles from './Log.module.css';
import { newsOf, PURSES } from './news.ts';
import { useToldLog } from './told.ts';
import { Words } from './Words.tsx';

const lines = (entries: Entry[]) => entries.map((entry) => <EntryLine key={entry.index} entry={entry} short />);

/** What has happened since the viewer last chose. It stays until the next choice, whatever the speed. */
export function Recap() {
  const { t } = useTranslation('realm');
  const log = useToldLog();
  const viewer = useRealm((shown) => shown.viewer);
  const fighting = useRealm(({ view }) => view.fight?.sides.some(({ seat }) => seat === viewer));
  const seated = useRealm(({ view }) => view.heroes[viewer]?.out === false);
  const from = useHeld(({ seen, opened }) => seen[viewer] ?? opened);
  const asked = useChoices().prompt !== null;
  const [dismissed, dismiss] = useState<number>();
  // Whoever only looks on never chooses, and the note would grow for ever.
  if (from === null || !seated || fighting || dismissed === log.length) return null;

  const news = newsOf(log, from, viewer).filter(({ changes }) => asked || !changes);
  if (news.length === 0) return null;
  return (
    <Note title={t(news.some(({ changes }) => changes) ? 'news.meanwhile' : 'news.now')} onClose={() => dismiss(log.length)}>
      {news.map(({ seat, index, entries, changes }) => (
        <LogGroup key={index} seat={seat}>
          {lines(entries)}
          {seat !== null && changes && (
            <div className={styles.changes}>
              {entries.length === 0 && <Words line={{ key: 'realm:news.name', names: { name: { seat } } }} />}
              {PURSES.filter((purse) => changes[purse]).map((purse) => (
                <span key={purse}>
                  <RichText
                    text={t(changes[purse] > 0 ? 'news.up' : 'news.down', {
                      count: Math.abs(changes[purse]),
                      symbol: `[${purse}]`,
                    })}
                  />
                </span>
              ))}
            </div>
          )}
        </LogGroup>
      ))}
    </Note>
  );
}

import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { request } from '#renderer/bridge.ts';
import { gameEntry } from '#renderer/games/registry.ts';
import { Button } from '#renderer/hud/Button.tsx';
import { Icon } from '#renderer/hud/Icon.tsx';
import { attempt } from '#renderer/play/notices.ts';
import {
  openCampaigns,
  openCompendium,
  openCredits,
  openLearn,
  openRulebook,
  openSaves,
  openSettings,
} from '#renderer/play/overlays.ts';
import type { GameId } from '#shared/game.ts';
import { GAME_IDS } from '#shared/game.ts';
import type { SaveEntry, SaveSummary } from '#shared/ipc.ts';
import { Logo } from '../Logo.tsx';
import { goesOn, goToSetup, loadGame, useShell } from '../navigation.ts';
import styles from './Hall.module.css';
import { SaveLines } from './SaveLines.tsx';

const unfinished = (save: SaveEntry): save is SaveSummary => 'game' in save && goesOn(save);

function Continue({ save }: { save: SaveSummary }) {
  const { t } = useTranslation('shell');
  return (
    <Button variant="bare" className={styles.continue} autoFocus onPress={() => attempt(loadGame(save.id))}>
      <span className={styles.words}>
        <strong>{t('hall.continue')}</strong>
        <SaveLines save={save} />
      </span>
      <Icon name="play" className={styles.go} />
    </Button>
  );
}

/** It leads the hall until there is a game to go back to. */
function Learn({ first }: { first: boolean }) {
  const { t } = useTranslation('lessons');
  return (
    <Button variant="bare" className={first ? styles.continue : styles.learn} autoFocus={first} onPress={openLearn}>
      <span className={styles.words}>
        <strong>{t('title')}</strong>
        {first && t('offer')}
      </span>
      <Icon name="gi:graduate-cap" className={styles.go} />
    </Button>
  );
}

function NewGame({ game, onPoint }: { game: GameId; onPoint(): void }) {
  const { t } = useTranslation(`${game}-setup`);
  return (
    <Button
      variant="bare"
      className={styles.game}
      aria-label={t('newGame')}
      aria-describedby={`${game}-tagline`}
      onHoverStart={onPoint}
      onFocus={onPoint}
      onPress={() => attempt(goToSetup(game))}
    >
      <span className={styles.emblem}>
        <Icon name={gameEntry(game).icon} />
      </span>
      <span className={styles.words}>
        <strong>{t('title')}</strong>
        <span id={`${game}-tagline`} hidden>
          {t('tagline')}
        </span>
        <small>{t('players')}</small>
      </span>
    </Button>
  );
}

export function Hall() {
  const { t } = useTranslation('shell');
  const saves = useShell(({ saves }) => saves);
  const newest = saves.find(unfinished);
  const [pointed, setPointed] = useState<GameId>(GAME_IDS[0]);
  const links = [
    ['saves', 'gi:locked-chest', openSaves],
    ['rules', 'gi:open-book', () => openRulebook()],
    ['compendium', 'gi:card-random', openCompendium],
    ['settings', 'gi:cog', openSettings],
    ['credits', 'gi:quill-ink', openCredits],
    ['quit', 'gi:wooden-door', () => attempt(request('quit', undefined))],
  ] as const;
  return (
    <div className={styles.hall}>
      <div className={styles.column}>
        <header className={styles.title}>
          <Logo className={styles.logo} />
          <h1>{t('name')}</h1>
          <p>{t('hall.tagline')}</p>
        </header>
        {newest ? <Continue save={newest} /> : <Learn first />}
        <Button variant="bare" className={styles.game} onPress={openCampaigns}>
          <span className={styles.emblem}>
            <Icon name="gi:treasure-map" />
          </span>
          <span className={styles.words}>
            <strong>{t('hall:campaigns.title')}</strong>
            <small>{t('hall:campaigns.offer')}</small>
          </span>
        </Button>
        <section>
          <div className={styles.heading}>
            <h2 className={styles.rule}>{t('hall.newGame')}</h2>
            {newest && <Learn first={false} />}
          </div>
          <div className={styles.games}>
            {GAME_IDS.map((game) => (
              <NewGame key={game} game={game} onPoint={() => setPointed(game)} />
            ))}
          </div>
          <p className={styles.tagline} aria-hidden>
            {pointed && t(`${pointed}-setup:tagline`)}
          </p>
        </section>
        <nav className={styles.links}>
          {links.map(([name, icon, press]) => (
            <Button key={name} variant="bare" className={styles.link} icon={icon} onPress={press}>
              {t(`hall.${name}`)}
            </Button>
          ))}
        </nav>
      </div>
    </div>
  );
}

import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { request } from '#renderer/bridge.ts';
import { gameEntry } from '#renderer/games/registry.ts';
import { Button } from '#renderer/hud/Button.tsx';
import { classes } from '#renderer/hud/classes.ts';
import { Icon } from '#renderer/hud/Icon.tsx';
import { NewBadge } from '#renderer/play/NewBadge.tsx';
import { attempt } from '#renderer/play/notices.ts';
import {
  openCampaigns,
  openCompendium,
  openCredits,
  openDaily,
  openEnterCode,
  openLearn,
  openRecords,
  openRulebook,
  openSaves,
  openSettings,
} from '#renderer/play/overlays.ts';
import { useProfiles } from '#renderer/play/profile.ts';
import { useRepertoire } from '#renderer/play/repertoire.ts';
import { localDate } from '#shared/codes.ts';
import { GAME_IDS, type GameId } from '#shared/game.ts';
import type { SaveSummary } from '#shared/ipc.ts';
import { Logo } from '../Logo.tsx';
import { goesOn, goToSetup, loadGame } from '../navigation.ts';
import { ProfileSwitcher } from '../records/ProfileSwitcher.tsx';
import { campaignsOf, isNew } from './campaignList.ts';
import styles from './Hall.module.css';
import { Honours } from './Honours.tsx';
import { useOwnSaves, useTriedGames } from './ownSaves.ts';
import { SaveLines } from './SaveLines.tsx';

function Continue({ save }: { save: SaveSummary }) {
  const { t } = useTranslation('shell');
  return (
    <Button variant="bare" className={styles.continue} autoFocus onPress={() => attempt(loadGame(save.id))}>
      <span className={styles.words}>
        <strong>{t('hall.continue')}</strong>
        <SaveLines save={save} brief />
      </span>
      <Icon name="play" className={styles.go} />
    </Button>
  );
}

/** It leads the hall of a player who has played nothing. */
function Learn({ first }: { first: boolean }) {
  const { t } = useTranslation('lessons');
  return (
    <Button variant="bare" className={first ? styles.continue : styles.learn} autoFocus={first} onPress={openLearn}>
      <span className={styles.words}>
        <strong>{t(first ? 'title' : 'hall:guided.title')}</strong>
        {first && t('offer')}
      </span>
      <Icon name="gi:graduate-cap" className={styles.go} />
    </Button>
  );
}

/** It leads the hall of a player who has nothing to continue. To a newcomer, all is new, and nothing is marked so. */
function Campaigns({ first, newcomer }: { first: boolean; newcomer: boolean }) {
  const { t } = useTranslation('hall');
  const records = useProfiles(({ records }) => records);
  const entries = campaignsOf(useRepertoire(), useOwnSaves());
  const going = entries.flatMap(({ runs }) => runs).length;
  const fresh = newcomer ? 0 : entries.filter((entry) => isNew(entry, records)).length;
  return (
    <Button
      variant="bare"
      className={classes(first ? styles.continue : styles.game, styles.campaigns)}
      autoFocus={first}
      onPress={openCampaigns}
    >
      <span className={styles.emblem}>
        <Icon name="gi:treasure-map" />
      </span>
      <span className={styles.words}>
        <strong>{t('campaigns.title')}</strong>
        <small>{going > 0 ? t('campaigns.going', { count: going }) : t('campaigns.offer')}</small>
      </span>
      {fresh > 0 && <NewBadge count={fresh} className={styles.new} />}
    </Button>
  );
}

function NewGame({ game, fresh, onPoint }: { game: GameId; fresh: boolean; onPoint(): void }) {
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
          {t('tagline')} {fresh && t('hall:new')}
        </span>
        <small>{t('players')}</small>
      </span>
      {fresh && <NewBadge className={styles.new} />}
    </Button>
  );
}

/** Single games whose set-up is given, by the date or by a friend. */
function SharedGames({ newcomer }: { newcomer: boolean }) {
  const { t } = useTranslation('codes');
  const today = localDate(new Date());
  const result = useProfiles(({ records }) => records?.days.find(({ daily }) => daily === today)?.result);
  const begun = useOwnSaves().some(({ daily }) => daily === today);
  return (
    <div className={styles.row}>
      <div className={styles.daily}>
        <Button icon={result === 'won' ? 'check' : 'gi:sunrise'} onPress={openDaily}>
          {t('daily.title')}
        </Button>
        {!newcomer && !result && !begun && <NewBadge className={styles.new} />}
      </div>
      <Button icon="gi:wax-seal" onPress={openEnterCode}>
        {t('enter.title')}
      </Button>
    </div>
  );
}

export function Hall() {
  const { t } = useTranslation('shell');
  const newest = useOwnSaves().find(goesOn);
  const tried = useTriedGames();
  const newcomer = tried.length === 0;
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
        {newest && <Continue save={newest} />}
        {newcomer && <Learn first />}
        <Campaigns first={!newest && !newcomer} newcomer={newcomer} />
        <section>
          <div className={styles.heading}>
            <h2 className={styles.rule}>{t('hall:single')}</h2>
            {!newcomer && <Learn first={false} />}
          </div>
          <div className={styles.games}>
            {GAME_IDS.map((game) => (
              <NewGame key={game} game={game} fresh={!newcomer && !tried.includes(game)} onPoint={() => setPointed(game)} />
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
      <div className={styles.side}>
        <SharedGames newcomer={newcomer} />
        <section className={styles.plaque} aria-label={t('records:title')}>
          <div className={styles.row}>
            <ProfileSwitcher />
            <Button icon="gi:laurels-trophy" onPress={() => openRecords()}>
              {t('records:title')}
            </Button>
          </div>
          <Honours />
        </section>
      </div>
    </div>
  );
}

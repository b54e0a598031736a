import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { classes } from '#renderer/hud/classes.ts';
import { Icon } from '#renderer/hud/Icon.tsx';
import { Medallion, MedallionTray } from '#renderer/hud/Medallion.tsx';
import { percent } from '#renderer/hud/Odds.tsx';
import { RichLines, RichText } from '#renderer/hud/RichText.tsx';
import { Fact } from '#renderer/hud/Tip.tsx';
import type { RealmAction } from '#shared/games/realm/actions.ts';
import { TURN_ACTIONS } from '#shared/games/realm/constants.ts';
import { TableCard } from '../cards/CardHandle.tsx';
import { useWinChance } from '../fight/Chance.tsx';
import { penaltyOf } from '../fight/stakes.ts';
import { HeadFor } from '../goal/Journey.tsx';
import { plainWords } from '../log/names.ts';
import { useInquiry } from '../mystery/useInquiry.ts';
import { useDownfall, useLibrary, useRealm, useView, useVillain } from '../state.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';
import { actionName } from '../text/callings.ts';
import { sayOfMarker } from '../text/own-words.ts';
import { abilityText, guardText, rulesText } from '../text/rules.ts';
import { markerText } from '../text/scenario.ts';
import styles from './Actions.module.css';
import { Dealings } from './Company.tsx';
import { choose, useChoices } from './choices.ts';
import { useFerry } from './ferry.ts';
import { companyOpening, type Opening, tuckedAway } from './toward.ts';
import { WasteTurn } from './WasteTurn.tsx';

/** `cost` is only what the medallion shows. */
const MEDALLIONS = [
  { type: 'roll', icon: 'gi:rolling-dices', colour: '#8f7be8', cost: 1 },
  { type: 'adventure', icon: 'gi:cut-diamond', colour: '#e0553f', cost: 2 },
  { type: 'shop', icon: 'gi:shop', colour: '#e0a83a', cost: 1 },
  { type: 'rest', icon: 'gi:campfire', colour: '#5cbf6a', cost: 1 },
  { type: 'train', icon: SYMBOL_LOOKS.skill.icon, colour: SYMBOL_LOOKS.skill.colour, cost: 1 },
  { type: 'end', icon: 'gi:night-sleep', colour: '#7c8ea0', cost: 0 },
] as const;

const FIGHTS = ['fightVillain', 'challenge'];

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

/** What the hero's cards, place and company allow just now, so that none of it is overlooked. */
function Openings() {
  const { t } = useTranslation('realm');
  const { card, marker: kindOf } = useLibrary();
  const { actions, odds } = useChoices();
  const villain = useVillain();
  const here = useRealm(({ view, viewer }) => view.markers.find(({ hex }) => hex === view.heroes[viewer]?.hex)?.kind);
  const downfall = useDownfall(useRealm(({ viewer }) => viewer));
  const guard = here === undefined ? undefined : kindOf(here).enemy;
  const isFight = ({ type }: RealmAction) => FIGHTS.includes(type) || (type === 'destroy' && guard !== undefined);
  // An adventure may bring a fight, and asking now has the computer's thread started by then.
  const winChance = useWinChance(actions.some((action) => isFight(action) || action.type === 'adventure'));

  const inquiry = useInquiry();
  const ferry = useFerry();

  const opening = (action: RealmAction): Opening | undefined => {
    switch (action.type) {
      case 'stand':
        return { icon: 'gi:knocked-out-stars' };
      case 'fightVillain':
        return { icon: villain.art[0], id: villain.id, penalty: penaltyOf(villain, downfall) };
      case 'destroy':
        return here
          ? {
              icon: kindOf(here).art[0],
              label: sayOfMarker(here, 'destroy'),
              rules: [markerText(kindOf(here), villain, 'destroyTip'), ...(guard ? guardText(guard) : [])],
            }
          : undefined;
      case 'question':
      case 'accuse':
        return inquiry(action.type);
      case 'hex':
        return ferry(action.hex);
      case 'barter':
        return { icon: 'gi:shaking-hands', rival: action.rival };
      case 'challenge':
      case 'contest':
      case 'call':
      case 'follow':
        return companyOpening(action);
      case 'quest':
      case 'trade':
      case 'use': {
        const source = card(action.card);
        const ability = action.type === 'use' && 'abilities' in source && source.abilities[action.ability];
        return {
          icon: source.art[0],
          id: source.id,
          context: source.type,
          label: action.type === 'use' ? actionName(source.id, action.ability) : undefined,
          rules: ability && source.type !== 'action' ? [abilityText(ability)] : rulesText(source),
        };
      }
      default:
        return undefined;
    }
  };
  const button = (action: RealmAction, after?: () => void) => {
    const look = opening(action);
    if (!look) return null;
    const names = { card: { cards: look.id ? [look.id] : [] }, rival: { seat: look.rival ?? 0 } };
    // A quest with a tier for no success always ends, but may end badly: only its tiers' odds say anything.
    const chance = odds(action);
    const estimate = isFight(action) ? (winChance(action) ?? null) : undefined;
    const rules = look.rules ?? [
      t(`actions.${action.type}Tip`),
      ...(look.penalty ? [look.penalty] : []),
      ...(estimate === undefined ? [] : [t('realm-fight:chance.tip')]),
    ];
    return (
      <Button
        key={JSON.stringify(action)}
        variant={
          ['fightVillain', 'accuse'].includes(action.type)
            ? 'danger'
            : ['quest', 'trade', 'destroy', 'question'].includes(action.type)
              ? 'primary'
              : 'normal'
        }
        icon={look.icon}
        odds={chance !== undefined && percent(chance) < 100 ? chance : undefined}
        estimate={estimate}
        tip={action.type === 'quest' ? <TableCard id={action.card} /> : <RichLines as="div" lines={rules} />}
        data-choice={action.type}
        data-of={look.id ?? look.rival}
        onPress={() => {
          after?.();
          choose(action);
        }}
      >
        {look.label ?? plainWords({ key: `realm:actions.${action.type}`, values: { context: look.context }, names })}
      </Button>
    );
  };
  const tucked = tuckedAway(actions);
  return (
    <>
      {actions.map((action) => !tucked.includes(action) && button(action))}
      {tucked.length > 0 && <Dealings>{(close) => tucked.map((action) => button(action, close))}</Dealings>}
    </>
  );
}

export function Actions() {
  const { t } = useTranslation('realm');
  const { board } = useLibrary();
  const { prompt, offered, refusal } = useChoices();
  const viewer = useRealm((shown) => shown.viewer);
  const playing = useRealm((shown) => shown.playing !== null);
  const left = useView(({ turn }) => (turn?.seat === viewer ? turn.actions : null));
  const hero = useView(({ heroes }) => heroes[viewer]);
  const [confirming, setConfirming] = useState(false);
  if (!hero) return null;

  const asked = prompt?.ask === 'turn' && left !== null;
  const gem = hero.hex === null ? undefined : board.cell(hero.hex).gem;
  const idle = hero.out ? 'actions.out' : 'actions.waiting';
  const whyNot = (type: RealmAction['type']) =>
    asked
      ? (refusal((action) => action.type === type) ?? t('actions.notNow'))
      : t(prompt ? 'actions.answerFirst' : 'actions.notYourTurn');
  return (
    <div className={styles.actions}>
      {asked && (
        <div className={classes(styles.openings, playing && styles.waiting)}>
          <HeadFor />
          <Openings />
        </div>
      )}
      <MedallionTray className={styles.tray} aria-label={t('actions.title')}>
        <Fact className={styles.pips} label={t('actions.left', { count: left ?? 0 })} tip={t('actions.leftTip')} tabIndex={-1}>
          {upTo(Math.max(TURN_ACTIONS, left ?? 0)).map((pip) => (
            <span key={pip} className={styles.pip} data-spent={pip >= (left ?? 0) || undefined}>
              <Icon name={SYMBOL_LOOKS.action.icon} />
            </span>
          ))}
          {left === null ? t(prompt ? 'actions.title' : idle) : t('actions.left', { count: left })}
        </Fact>
        {MEDALLIONS.map(({ type, icon, colour, cost }, index) => {
          const open = asked && offered({ type });
          return (
            <Medallion
              key={type}
              icon={icon}
              colour={type === 'adventure' && gem ? SYMBOL_LOOKS[gem].colour : colour}
              label={t(`actions.${type}`)}
              tip={<RichText text={t(`actions.${type}Tip`, { count: hero.stats[type === 'train' ? 'hand' : 'speed'] })} />}
              cost={cost > 0 && upTo(cost).map((pip) => <Icon key={pip} name={SYMBOL_LOOKS.action.icon} />)}
              shortcut={asked ? String(index + 1) : undefined}
              refusal={open ? undefined : whyNot(type)}
              data-choice={open ? type : undefined}
              data-action={type}
              data-first
              onPress={() => (type === 'end' && (left ?? 0) >= TURN_ACTIONS ? setConfirming(true) : choose({ type }))}
            />
          );
        })}
      </MedallionTray>
      {confirming && asked && <WasteTurn onClose={() => setConfirming(false)} />}
    </div>
  );
}

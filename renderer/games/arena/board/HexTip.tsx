import { useTranslation } from 'react-i18next';
import { classes } from '#renderer/hud/classes.ts';
import { Odds, percent } from '#renderer/hud/Odds.tsx';
import { RichText } from '#renderer/hud/RichText.tsx';
import { CellTooltip } from '#renderer/play/board/CellTooltip.tsx';
import tip from '#renderer/play/board/Tooltip.module.css';
import type { Preview } from '#shared/games/arena/advice.ts';
import { BLOCKED, distanceOf, type Field, type Hex, LETHAL, NOBODY, OFF, START } from '#shared/games/arena/field.ts';
import type { FighterView } from '#shared/games/arena/view.ts';
import { Stats, Weapons } from '../cards/ArenaCard.tsx';
import { Condition } from '../cards/Condition.tsx';
import { cardName, weaponName } from '../cards/text.ts';
import { useLibrary } from '../library.ts';
import { LineText } from '../log/LineText.tsx';
import { fighterIn, useArena } from '../state.ts';
import type { Choice } from './choices.ts';
import styles from './HexTip.module.css';

function Fact({ text, className }: { text: string | false; className?: string }) {
  return (
    text && (
      <p className={className}>
        <RichText text={text} />
      </p>
    )
  );
}

function FighterFacts({ fighter }: { fighter: FighterView }) {
  const card = useLibrary().card(fighter.card);
  return (
    card.type === 'fighter' && (
      <>
        <strong>{cardName(card.id)}</strong>
        <Stats card={card} fighter={fighter} />
        <Weapons card={card} fighter={fighter} />
        <Condition fighter={fighter} />
      </>
    )
  );
}

function AttackFacts({ preview }: { preview: Preview }) {
  const { t } = useTranslation('arena');
  const { card } = useLibrary();
  const view = useArena((shown) => shown.view);
  const { strike, hit, tie, kill, damage, dice, defence, supporters, defenders, trapped, backlash } = preview;
  const weapon = fighterIn(view, strike.fighter).profile.weapons[strike.weapon];
  const target = fighterIn(view, strike.target);
  const printed = card(target.card);
  if (!weapon || printed.type !== 'fighter') return null;
  const saves = target.guard ? '[block][dodge]' : `[${printed.defence.symbol}]`;
  return (
    <>
      <strong>{t('preview.title', { weapon: weaponName(weapon.id), target: cardName(target.card) })}</strong>
      <p className={styles.odds}>
        <Odds chance={hit} />
        <span>
          <RichText text={t('preview.hit', { count: damage })} />
        </span>
      </p>
      <Fact text={t('preview.dice', { dice, symbol: `[${weapon.symbol}]`, defence, saves })} />
      <Fact text={kill > 0 && t('preview.kill', { percent: percent(kill) })} />
      <Fact text={tie > 0 && t('preview.tie', { percent: percent(tie) })} className={tip.dim} />
      <Fact text={supporters.length > 0 && t('preview.supporters', { count: supporters.length })} />
      <Fact text={defenders.length > 0 && t('preview.defenders', { count: defenders.length })} />
      <Fact text={trapped && t('preview.trapped')} />
      <Fact text={weapon.sweep === true && t('preview.sweep')} />
      <Fact text={backlash > 0 && t('preview.backlash', { percent: percent(backlash) })} className={tip.warning} />
    </>
  );
}

function GroundFacts({ hex, field }: { hex: Hex; field: Field }) {
  const { t } = useTranslation('arena');
  const view = useArena((shown) => shown.view);
  const [ground, seat = NOBODY] = [field.ground[hex], field.territory[hex]];
  const token = view.tokens.find((each) => each.hex === hex);
  if (ground === OFF) return null;
  return (
    <>
      <Fact text={token !== undefined && t(token.number === null ? 'ground.hidden' : 'ground.token', { number: token.number })} />
      <Fact text={(ground === LETHAL || view.lethal.includes(hex)) && t('ground.lethal')} />
      <Fact text={ground === BLOCKED && t('ground.blocked')} />
      <Fact text={ground === START && t('ground.start')} />
      <p className={tip.dim}>
        {seat === NOBODY ? (
          t('ground.nobody')
        ) : (
          <LineText plain line={{ key: 'arena:ground.territory', names: { name: { seat } } }} />
        )}
      </p>
    </>
  );
}

export function HexTip({ hex, choice, field }: { hex: Hex; choice?: Choice; field: Field }) {
  const { t } = useTranslation('arena');
  const fighter = useArena(({ view }) => view.fighters.find((each) => each.hex === hex));
  const ask = useArena(({ decision }) => decision?.prompt.ask);
  const route = choice?.route ?? choice?.preview;
  // The tooltip keeps clear of a charge's target, or else of the way here.
  const quarry = choice?.kind === 'charge' ? choice.preview?.strike.target : undefined;
  const from = useArena(({ view }) => (quarry === undefined ? undefined : fighterIn(view, quarry).hex)) ?? route?.path[0];
  return (
    <CellTooltip from={from}>
      {choice?.preview ? <AttackFacts preview={choice.preview} /> : fighter && <FighterFacts fighter={fighter} />}
      {!choice?.preview && <GroundFacts hex={hex} field={field} />}
      {choice && (
        <div className={classes(styles.part, tip.ruled)}>
          <Fact text={!!route?.burns && t('preview.burns', { count: route.burns })} className={tip.warning} />
          <Fact text={!!route?.fatal && t('preview.fatal')} className={tip.warning} />
          <Fact
            text={
              !!route &&
              distanceOf(route.path) < route.path.length - 1 &&
              t('preview.distance', { count: distanceOf(route.path) })
            }
            className={tip.dim}
          />
          <p className={tip.action}>{t([`does.${choice.kind}_${ask}`, `does.${choice.kind}`])}</p>
        </div>
      )}
    </CellTooltip>
  );
}

import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { Icon } from '#renderer/hud/Icon.tsx';
import { RichLines } from '#renderer/hud/RichText.tsx';
import { focusBoard } from '#renderer/play/focus.ts';
import { CUBE } from '#renderer/table/throws/shapes.ts';
import { Tray } from '#renderer/table/throws/Tray.tsx';
import type { BattleAction } from '#shared/games/battle/actions.ts';
import type { UnitCard } from '#shared/games/battle/cards.ts';
import { FACES } from '#shared/games/battle/constants.ts';
import type { CombatView } from '#shared/games/battle/view.ts';
import { act } from '../acting.ts';
import { unitName } from '../log/names.ts';
import { useBattle, useLibrary, useSelection, useView } from '../state.ts';
import { commitment } from './commitment.ts';
import { commit } from './committing.ts';
import styles from './Dice.module.css';
import { DIE_PICTURES } from './pictures.ts';

const FELT = '#3a3f58';
/** The rest of the beat is for reading the dice. */
const TUMBLING = 0.78;

type Dice = CombatView['dice'];

/** `nth` counts the uncommitted dice before it that show the same face. */
function Die({ face, use, hits, card, nth }: Dice[number] & { card?: UnitCard; nth: number }) {
  const { t } = useTranslation('battle');
  const actions = useBattle(({ decision }) => decision?.actions);
  const advice = useBattle((shown) => shown.advice);
  const declined = useSelection((selection) => selection.declined);
  const takes = (action: BattleAction) =>
    action.type === 'reroll' ? action.face === face : action.type === 'commit' && commitment(card, action.use).face === face;
  const free = advice?.free.filter(takes) ?? [];
  const offered = use ? [] : free.length > 0 ? free.slice(nth, nth + 1) : (actions?.filter(takes) ?? []);
  const [action] = offered;
  const kept = action?.type === 'commit' && free.length > 0 ? !declined.includes(action.use) : undefined;
  const purpose = action?.type === 'commit' ? commitment(card, action.use) : use ? commitment(card, use) : undefined;
  const name = t(`battle-text:symbol.${face}`);
  const tag = action?.type === 'reroll' ? t('dice.reroll') : (purpose?.name ?? (hits ? t('dice.hit') : undefined));
  const label = action
    ? t(`dice.${action.type}Die`, { name, use: purpose?.name })
    : use
      ? t('dice.committed', { name, use: tag })
      : name;
  const plain = face === 'morale' || face === 'lore' || face === 'heroic' ? face : hits ? 'hits' : 'misses';
  // Where the die could pick one of several minions, the choice is made on the field.
  const onField = action?.type === 'commit' && action.unit !== undefined && offered.length > 1;
  const about = onField ? t('dice.pickMinion') : (purpose?.text ?? t(`dice.${plain}`));
  function press(): void {
    if (onField) focusBoard();
    else if (action?.type === 'commit') commit(action);
    else if (action) act(action);
  }
  return (
    <>
      <Button
        variant="bare"
        className={styles.die}
        label={label}
        tip={<RichLines lines={[about, kept && t('dice.takeBack')]} />}
        aria-disabled={!action}
        aria-pressed={kept}
        data-choice={action && 'die'}
        data-face={face}
        onPress={press}
      />
      {tag && (
        <span className={styles.tag} aria-hidden>
          <span>
            {kept && <Icon name="check" />}
            {tag}
          </span>
        </span>
      )}
    </>
  );
}

export function DiceTray({ dice }: { dice: Dice }) {
  const { t } = useTranslation('battle');
  const library = useLibrary();
  const { combat, units } = useView();
  const playing = useBattle((shown) => shown.playing);
  const event = playing?.event;
  const thrown = event?.type === 'rolled' ? event.thrown : event?.type === 'blasted' ? [...dice.keys()] : undefined;
  const kind = units[combat?.attacker ?? -1]?.kind;
  const title = combat ? unitName(combat.attacker) : t('dice.spell');
  return (
    <div className={styles.dice} data-dice>
      <Tray
        label={title}
        titled
        className={styles.tray}
        shape={CUBE}
        felt={FELT}
        largest={3.3}
        pieces={dice.map(({ face, use }) => ({ pictures: DIE_PICTURES, face: FACES.indexOf(face), dim: use !== null }))}
        motion={playing && { id: playing.id, duration: playing.duration * TUMBLING, thrown }}
      >
        {(index) => {
          const die = dice[index];
          const nth = dice.slice(0, index).filter(({ face, use }) => face === die?.face && !use).length;
          return die && !thrown && <Die {...die} nth={nth} card={kind ? library.unit(kind) : undefined} />;
        }}
      </Tray>
    </div>
  );
}

import { Button } from '#renderer/hud/Button.tsx';
import { RichText } from '#renderer/hud/RichText.tsx';
import { HOUSE } from '#shared/game.ts';
import { opens } from '#shared/games/realm/abilities.ts';
import type { AbilityRef } from '#shared/games/realm/actions.ts';
import type { Card } from '#shared/games/realm/cards.ts';
import type { BlowEvent } from '#shared/games/realm/events.ts';
import { familyCardId } from '#shared/games/realm/families.ts';
import { abilitiesFor, type Twist, twistCardId, twistsOf } from '#shared/games/realm/twists.ts';
import type { SideView } from '#shared/games/realm/view.ts';
import { useContent, useLibrary, useRealm, useView } from '../state.ts';
import { familyWords } from '../text/family.ts';
import { cardName } from '../text/names.ts';
import { abilityText } from '../text/rules.ts';
import { healthText } from '../text/twist.ts';
import { refusalOf } from './advice.ts';
import { chosenIn, clickOnAbility, isAbility } from './draft.ts';
import styles from './Plate.module.css';
import type { Choosing } from './useChoosing.ts';
import { useFamily } from './useFamily.ts';
import { say } from './wording.ts';

interface Props {
  fighter: SideView;
  /** Null unless the viewer is choosing for this side. */
  choosing: Choosing | null;
  /** The last blow, if this side struck it. */
  blow: BlowEvent | null;
}

/** A family's ability goes by the name of its tactic, or of its elites. */
const sourceName = (card: Card, ability: number) =>
  card.type === 'family' ? familyWords(card.family, ability < card.family.tactic.length ? 'tactic' : 'elite') : cardName(card.id);

const printedAbility = (card: Card, index: number) => ('abilities' in card ? card.abilities[index] : undefined);

function Ability({ fighter, choosing, blow, card, ability }: Props & AbilityRef) {
  const printed = useLibrary().card(card);
  const does = printedAbility(printed, ability);
  if (!does) return null;
  const ref = { card, ability };
  const used = fighter.abilities.some((each) => each.used && each.card === card && each.ability === ability);
  const click = choosing && clickOnAbility(choosing.question, choosing.draft, ref);
  const selected = isAbility(choosing && chosenIn(choosing.draft), ref);
  const refusal = refusalOf(choosing?.question.advice ?? null, { type: 'ability', ...ref, tokens: [] });
  return (
    <li>
      <Button
        variant="bare"
        className={styles.ability}
        refusal={refusal}
        aria-disabled={!click}
        aria-pressed={selected || undefined}
        data-choice={click ? 'ability' : undefined}
        data-ability={`${card}:${ability}`}
        data-used={used ? '' : undefined}
        data-invoked={blow?.type === 'invoked' && blow.card === card && blow.ability === ability ? '' : undefined}
        {...choosing?.control(click)}
      >
        {card !== fighter.card && <strong>{sourceName(printed, ability)}</strong>}
        <RichText text={abilityText(does, fighter.seat === HOUSE ? 'enemy' : 'hero')} />
        {used && <em>{say('state.used')}</em>}
      </Button>
    </li>
  );
}

/** R46: the abilities of another enemy that a side is choosing among, or the one that it has used in this combat round. */
function useBorrowed({ fighter, choosing }: Props): AbilityRef[] {
  const library = useLibrary();
  const last = useRealm(({ log }) =>
    log.findLast(
      (event) =>
        event.type === 'cast' ||
        event.type === 'fightBegan' ||
        (event.type === 'invoked' &&
          event.by === fighter.card &&
          event.card !== event.by &&
          library.card(event.card).type === 'enemy'),
    ),
  );
  const { prompt, actions = [] } = choosing?.question.decision ?? {};
  if (prompt?.ask === 'borrow') return actions.filter((action) => action.type === 'ability');
  return last?.type === 'invoked' ? [last] : [];
}

/** R49: the twists of the hero in the fight. */
function useTwists(): Twist[] {
  const content = useContent();
  const options = useRealm((shown) => shown.options);
  const seat = useView(({ fight }) => fight?.sides[0].seat ?? HOUSE);
  return twistsOf(content, options, seat);
}

/** What twists lend a foe of this type. */
const lentTo = (type: 'enemy' | 'villain', twists: Twist[]): AbilityRef[] =>
  twists.flatMap((twist) =>
    abilitiesFor(twist, type).flatMap((does, ability) => (does ? { card: twistCardId(twist.id), ability } : [])),
  );

function HealthChange({ twist: { id, villainHealth } }: { twist: Twist }) {
  if (!villainHealth) return null;
  return (
    <li className={styles.ability}>
      <strong>{cardName(twistCardId(id))}</strong>
      <RichText text={healthText(villainHealth)} />
    </li>
  );
}

/** R31: whether both sides have abilities that open this combat round, so that their order matters. */
function useBothOpen(): boolean {
  const library = useLibrary();
  const fight = useView((view) => view.fight);
  const opensNow = ({ card, ability }: AbilityRef) => {
    const does = printedAbility(library.card(card), ability);
    return does !== undefined && opens(does, fight?.round ?? 0);
  };
  return fight?.sides.every(({ abilities }) => abilities.some(opensNow)) ?? false;
}

/** What a hero has for the fight; an enemy's abilities, and the reward for beating it. */
export function Abilities({ reward, ...props }: Props & { reward?: string }) {
  const { card, abilities } = props.fighter;
  const printed = useLibrary().card(card);
  const foe = printed.type === 'enemy' || printed.type === 'villain';
  const borrowed = useBorrowed(props);
  const twists = useTwists();
  const bothOpen = useBothOpen();
  const { family, abilities: shared } = useFamily(card);
  const inherited = family ? shared.map((_, ability) => ({ card: familyCardId(family.id), ability })) : [];
  const listed = foe
    ? [...borrowed, ...inherited, ...printed.abilities.map((_, ability) => ({ card, ability })), ...lentTo(printed.type, twists)]
    : abilities;
  return (
    <ul className={styles.abilities} aria-label={say('abilities', { name: cardName(card) })}>
      {listed.map((each) => (
        <Ability key={`${each.card} ${each.ability}`} {...props} card={each.card} ability={each.ability} />
      ))}
      {listed.length === 0 && <li className={styles.aside}>{say('noAbilities')}</li>}
      {printed.type === 'villain' && twists.map((twist) => <HealthChange key={twist.id} twist={twist} />)}
      {foe && bothOpen && <li className={styles.aside}>{say('openingOrder')}</li>}
      {reward && (
        <li className={styles.aside}>
          <RichText text={reward} />
        </li>
      )}
    </ul>
  );
}

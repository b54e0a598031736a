import type { ReactNode } from 'react';
import { Button } from '#renderer/hud/Button.tsx';
import { Dialog } from '#renderer/hud/Dialog.tsx';
import { DialogButton } from '#renderer/hud/DialogButton.tsx';
import { Icon } from '#renderer/hud/Icon.tsx';
import { RichText } from '#renderer/hud/RichText.tsx';
import { Fact } from '#renderer/hud/Tip.tsx';
import type { Seat } from '#shared/game.ts';
import type { CardId } from '#shared/games/realm/constants.ts';
import { seatName } from '../log/names.ts';
import { useBoon, useRealm, useView, useVillainMatters } from '../state.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';
import { cardName } from '../text/names.ts';
import { ListedCard } from './CardList.tsx';
import { choose, useChoices } from './choices.ts';
import { usePointing } from './pointing.ts';
import styles from './Quests.module.css';
import { sayOfCompany as say } from './toward.ts';

function Note({ icon, label, tip, seat }: { icon: string; label: string; tip: string; seat?: Seat }) {
  const hex = useView(({ heroes }) => heroes[seat ?? -1]?.hex ?? null);
  const point = usePointing(hex === null ? [] : [hex]);
  return (
    <Fact className={styles.fact} label={label} tip={tip} placement="right" onPoint={point}>
      <Icon name={icon} />
      {label}
    </Fact>
  );
}

/** R59, R60: what the friends hold between them, who calls, and who follows. */
export function Friends() {
  const together = useRealm(({ options }) => options.together);
  const { heroes, call } = useView((view) => view);
  const boon = useBoon();
  const matters = useVillainMatters();
  if (!together || heroes.length < 2) return null;
  const n = heroes.reduce((sum, hero) => sum + (hero.out ? 0 : hero[boon]), 0);
  return (
    <>
      {matters && n > 0 && <Note icon={SYMBOL_LOOKS[boon].icon} label={say(`pooled.${boon}`, { n })} tip={say('pooledTip')} />}
      {call !== null && (
        <Note icon="gi:hunting-horn" label={say('calls', { name: seatName(call) })} tip={say('callsTip')} seat={call} />
      )}
      {heroes.map(
        ({ id, follows, owes }, seat) =>
          follows !== null && (
            <Note
              key={id}
              icon="gi:footsteps"
              label={say('follows', { name: seatName(seat), leader: seatName(follows) })}
              tip={say('followsTip', { n: owes })}
              seat={seat}
            />
          ),
      )}
    </>
  );
}

/** R62: under a quest of the viewer's, who races it there. */
export function Racers({ card }: { card: CardId }) {
  const heroes = useView((view) => view.heroes);
  return heroes.map(
    ({ id, contests }, seat) =>
      contests === card && (
        <Note
          key={id}
          icon="gi:checkered-flag"
          label={say('raced', { name: seatName(seat) })}
          tip={say('racedTip')}
          seat={seat}
        />
      ),
  );
}

function RivalQuest({ card, holder, price, isRacing }: { card: CardId; holder: Seat; price: number; isRacing: boolean }) {
  const { prompt, offered, refusal } = useChoices();
  const contest = { type: 'contest', card } as const;
  const [name, isOpen] = [seatName(holder), offered(contest)];
  const whyNot = refusal((action) => action.type === 'contest' && action.card === card);
  return (
    <div className={styles.rival}>
      <ListedCard
        id={card}
        name={cardName(card)}
        about={say(isRacing ? 'racing' : 'held', { name })}
        brief={!isRacing}
        foreign={!isRacing}
        placement="right"
      />
      {prompt?.ask === 'turn' && (isOpen || whyNot) && (
        <Button
          variant="quiet"
          icon="gi:checkered-flag"
          tip={<RichText text={say('contestTip', { name, gold: price })} />}
          placement="right"
          refusal={whyNot}
          data-choice={isOpen ? 'contest' : undefined}
          data-of={card}
          onPress={() => choose(contest)}
        >
          <RichText text={say('contest', { gold: price })} />
        </Button>
      )}
    </div>
  );
}

/** R62: the quest that the viewer contests or, without `racing`, those that it could. */
export function RivalQuests({ racing = false }) {
  const viewer = useRealm((shown) => shown.viewer);
  const price = useRealm(({ content, options }) => (options.together ? undefined : content.rivalry?.price));
  const heroes = useView((view) => view.heroes);
  if (price === undefined) return null;
  const contested = heroes[viewer]?.contests;
  return heroes.flatMap(({ quests, out }, seat) =>
    quests
      .filter((card) => seat !== viewer && (racing ? card === contested : !out && card !== contested))
      .map((card) => <RivalQuest key={card} card={card} holder={seat} price={price} isRacing={racing} />),
  );
}

/** One button for many actions toward other heroes. */
export function Dealings({ children }: { children(close: () => void): ReactNode }) {
  const title = say(useRealm(({ options }) => (options.together ? 'friends' : 'rivals')));
  const dialog = (close: () => void) => (
    <Dialog title={title} onClose={close}>
      <div className={styles.dealings}>{children(close)}</div>
    </Dialog>
  );
  return (
    <DialogButton icon="gi:shaking-hands" data-dealings dialog={dialog}>
      {title}
    </DialogButton>
  );
}

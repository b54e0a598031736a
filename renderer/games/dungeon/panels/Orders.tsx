// D46.
import { Choice, Toggle } from '#renderer/hud/Controls.tsx';
import { Dialog } from '#renderer/hud/Dialog.tsx';
import { DialogButton } from '#renderer/hud/DialogButton.tsx';
import { Icon } from '#renderer/hud/Icon.tsx';
import type { IconName } from '#renderer/icons.ts';
import { attempt } from '#renderer/play/notices.ts';
import { setOrders } from '#renderer/play/playback.ts';
import type { Seat } from '#shared/game.ts';
import { ORDERS, type Order, THRIFTS, WAYS } from '#shared/orders.ts';
import { seatName } from '../log/lines.ts';
import { useDungeon } from '../state.ts';
import { say } from '../text/names.ts';
import styles from './Orders.module.css';

const ICONS: Record<Order, IconName> = {
  stayClose: 'gi:linked-rings',
  explore: 'gi:compass',
  saveDailies: 'gi:hourglass',
  askItems: 'gi:round-potion',
};

const labelOf = (order: string) => say(`orders.${order}.label`);

function OrdersDialog({ seat, orders, onClose }: { seat: Seat; orders: Order[]; onClose(): void }) {
  const way = WAYS.find((each) => orders.includes(each)) ?? 'free';
  /** Of the orders `among`, only `given` holds from now on. */
  const give = (among: readonly Order[], given?: string) =>
    attempt(
      setOrders(
        seat,
        ORDERS.filter((order) => (among.includes(order) ? order === given : orders.includes(order))),
      ),
    );
  return (
    <Dialog title={say('orders.title', { name: seatName(seat) })} onClose={onClose}>
      <div className={styles.sheet}>
        <Choice
          label={say('orders.way')}
          options={['free', ...WAYS].map((value) => ({ value, label: labelOf(value) }))}
          value={way}
          onChange={(chosen) => give(WAYS, chosen)}
        />
        <p>{say(`orders.${way}.hint`)}</p>
        {THRIFTS.map((order) => (
          <Toggle
            key={order}
            label={labelOf(order)}
            hint={say(`orders.${order}.hint`)}
            value={orders.includes(order)}
            onChange={(on) => give([order], on ? order : undefined)}
          />
        ))}
      </div>
    </Dialog>
  );
}

/** On the plate of a computer's hero, where a person plays too. It shows the orders that hold. */
export function Orders({ seat }: { seat: Seat }) {
  const players = useDungeon((shown) => shown.players);
  const playing = useDungeon(({ replay, outcome }) => !replay && !outcome);
  const { control, orders = [] } = players[seat] ?? {};
  if (!playing || control === 'person' || !players.some((player) => player.control === 'person')) return null;
  return (
    <DialogButton
      variant="bare"
      className={styles.orders}
      label={say('orders.title', { name: seatName(seat) })}
      tip={orders.length > 0 ? say('orders.given', { orders: orders.map(labelOf) }) : say('orders.none')}
      placement="right"
      data-orders={orders.join(' ')}
      dialog={(close) => <OrdersDialog seat={seat} orders={orders} onClose={close} />}
    >
      {orders.length === 0 && <Icon name="gi:flying-flag" />}
      {orders.map((order) => (
        <Icon key={order} name={ICONS[order]} />
      ))}
    </DialogButton>
  );
}

import { request } from '#renderer/bridge.ts';
import type { CampaignAction } from '#shared/campaign/progress.ts';
import type { Opened } from '#shared/ipc.ts';
import { attempt } from '../notices.ts';
import { useCampaign } from './store.ts';

let openMatch: (ask: () => Promise<Opened>) => Promise<void> = async () => {};
let busy = false;

/** The shell says how a match is put on the table. */
export function openMatchesWith(open: typeof openMatch): void {
  openMatch = open;
}

/** Makes a choice between two matches. One that is made before the last has been answered is dropped. */
export function travel(action: CampaignAction): void {
  const { shown } = useCampaign.getState();
  if (!shown || busy) return;
  const ask = () => request('travel', { serial: shown.serial, action });
  const stay = async () => {
    const next = await ask();
    if ('update' in next || useCampaign.getState().shown?.serial !== shown.serial) return;
    // What is drawn from these is made again only when they are new.
    const [{ content, packed }, { graph }] = [shown, shown.campaign];
    useCampaign.setState({ shown: { ...next, content, packed, campaign: { ...next.campaign, graph } }, pointed: null });
  };
  busy = true;
  attempt(
    (action.type === 'play' ? openMatch(ask) : stay()).finally(() => {
      busy = false;
    }),
  );
}

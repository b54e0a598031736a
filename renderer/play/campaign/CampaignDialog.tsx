import { Dialog } from '#renderer/hud/Dialog.tsx';
import { closeTop } from '../overlays.ts';
import type { MatchProps } from '../screen.ts';

export default function CampaignDialog(_: MatchProps) {
  return (
    <Dialog wide title="" onClose={closeTop}>
      {null}
    </Dialog>
  );
}

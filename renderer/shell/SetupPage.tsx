import { lazy, Suspense } from 'react';
import { useScreens } from '#renderer/games/registry.ts';
import { GameProvider } from '#renderer/play/context.tsx';
import { attempt } from '#renderer/play/notices.ts';
import { useRepertoire } from '#renderer/play/repertoire.ts';
import { challengeSchema, OccasionContext } from '#renderer/play/setup/challenge.ts';
import { chosenPacks, PacksSlot, useChosen } from '#renderer/play/setup/chosenPacks.ts';
import { usePlan } from '#renderer/play/setup/remembered.ts';
import type { Player, Request } from '#shared/ipc.ts';
import type { TwistContent } from '#shared/twists.ts';
import { goToHall, startGame, useShell } from './navigation.ts';

const PacksButton = lazy(() => import('./packs/PacksButton.tsx'));

export function SetupPage() {
  const game = useShell(({ game }) => game);
  const content = useShell(({ contents }) => contents[game]) as TwistContent;
  const version = useChosen((chosen) => chosen[game]?.version);
  const screen = useScreens((screens) => screens[game]);
  const wanted = useShell(({ campaign }) => campaign);
  // A campaign whose pack is switched off here leaves the set-up of a single game.
  const campaign = useRepertoire((all) => all[game]?.campaigns.find(({ id }) => id === wanted));
  const [challenge, onChange] = usePlan(game, content, challengeSchema);

  function start(players: Player[], options: unknown): void {
    const { trial, ...settings } = challenge;
    const terms = campaign ? { campaign: campaign.id, ...settings } : { trial };
    attempt(startGame({ game, players, options: options as Request<'start'>['options'], packs: chosenPacks(game), ...terms }));
  }

  return (
    screen && (
      <PacksSlot
        value={
          <Suspense>
            <PacksButton />
          </Suspense>
        }
      >
        <OccasionContext value={{ game, campaign, trials: content.trials, challenge, onChange }}>
          <GameProvider screen={screen} content={content}>
            <screen.Setup
              key={version}
              content={content}
              campaign={campaign !== undefined}
              onBack={() => attempt(goToHall())}
              onStart={start}
            />
          </GameProvider>
        </OccasionContext>
      </PacksSlot>
    )
  );
}

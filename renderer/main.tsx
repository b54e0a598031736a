import './wakeMain.ts';
import './theme.css';
import './i18n.ts';
import { createRoot } from 'react-dom/client';
import { WhileDialogOpen } from './hud/Dialog.tsx';
import { takeUpLanguage } from './language.ts';
import { attempt } from './play/notices.ts';
import { pause } from './play/playback.ts';
import { loadProfiles } from './play/profile.ts';
import { loadSettings, useSettings } from './settings.ts';
import { App } from './shell/App.tsx';
import { followSettings } from './shell/appearance.ts';
import { listen } from './shell/commands.ts';
import { importNamed } from './shell/hall/library.ts';
import { followInput } from './shell/input.ts';
import { listFirstSaves, resumeGame } from './shell/navigation.ts';
import { publishSeats } from './table/seats.ts';

publishSeats(document.documentElement);
followSettings();
followInput();
listen();

// The first picture is already the right one: the hall with its saves, or the game that a reload broke off.
const spoken = loadSettings().then(takeUpLanguage);
const arrivals = [spoken, listFirstSaves(), loadProfiles(spoken), resumeGame()];
arrivals.forEach(attempt);
// Not awaited at the top level: a game's code imports from this file's chunk, and would wait for it for ever.
void Promise.allSettled(arrivals).then(() => {
  createRoot(document.getElementById('root') as HTMLElement).render(
    <WhileDialogOpen value={pause}>
      <App />
    </WhileDialogOpen>,
  );
  useSettings.subscribe(({ language }, before) => language !== before.language && attempt(takeUpLanguage()));
  attempt(importNamed());
});

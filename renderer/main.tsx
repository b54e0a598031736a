import './knock';
import './theme.css';
import './words';
import { createRoot } from 'react-dom/client';
import { takeUpLanguage } from './language';
import { loadSettings, useSettings } from './settings';
import { App } from './shell/App';
import { followSettings } from './shell/appearance';
import { listen } from './shell/commands';
import { importNamed } from './shell/hall/library';
import { attempt } from './shell/notices';
import { listSaves, resumeGame } from './shell/rooms';

followSettings();
listen();

// The first picture is already the right one: the hall with its saves, or the game that a reload broke off.
const arrivals = [loadSettings().then(takeUpLanguage), listSaves(), resumeGame()];
arrivals.forEach(attempt);
// Not awaited at the top level: a game's code imports from this file's chunk, and would wait for it for ever.
void Promise.allSettled(arrivals).then(() => {
  createRoot(document.getElementById('root') as HTMLElement).render(<App />);
  useSettings.subscribe(({ language }, before) => language !== before.language && attempt(takeUpLanguage()));
  attempt(importNamed());
});

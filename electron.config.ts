import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import { gameIcons } from './scripts/icons-plugin.ts';

export default defineConfig({
  // One bundle loads sooner than its libraries' hundreds of files.
  main: { build: { externalizeDeps: false, rolldownOptions: { input: { index: 'main/app/index.ts' } } } },
  // A sandboxed preload script must be CommonJS.
  preload: { build: { rolldownOptions: { input: { index: 'main/app/preload.ts' }, output: { format: 'cjs' } } } },
  renderer: {
    root: 'renderer',
    optimizeDeps: { entries: 'index.html' },
    plugins: [react(), gameIcons()],
    build: {
      minify: true,
      chunkSizeWarningLimit: 5000,
      rolldownOptions: {
        input: 'renderer/index.html',
        // Each file is a trip to the main process, so all that the hall needs is one.
        output: { codeSplitting: { groups: [{ name: 'hall', tags: ['$initial'] }] } },
      },
    },
  },
});

import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import { gameIcons } from './scripts/icons-plugin.ts';
import { licences } from './scripts/licences-plugin.ts';

/** The fonts' style sheets name a WOFF after each WOFF2, and Chromium would never ask for it. */
const onlyWoff2 = {
  postcssPlugin: 'only-woff2',
  Once(sheet: { walkDecls(name: string, visit: (declaration: { value: string }) => void): void }) {
    sheet.walkDecls('src', (source) => {
      source.value = source.value.replace(/,\s*url\([^)]*\.woff['"]?\)\s*format\([^)]*\)/, '');
    });
  },
};

export default defineConfig({
  // One bundle loads sooner than its libraries' hundreds of files.
  main: { plugins: [licences()], build: { externalizeDeps: false, rolldownOptions: { input: { index: 'main/app/index.ts' } } } },
  // A sandboxed preload script must be CommonJS.
  preload: { build: { rolldownOptions: { input: { index: 'main/app/preload.ts' }, output: { format: 'cjs' } } } },
  renderer: {
    root: 'renderer',
    optimizeDeps: { entries: 'index.html' },
    plugins: [react(), gameIcons(), licences()],
    worker: { plugins: () => [licences()] },
    css: { postcss: { plugins: [onlyWoff2] } },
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

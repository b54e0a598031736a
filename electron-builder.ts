import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Configuration } from 'electron-builder';
import { APP_ID, EXTENSION } from './main/app/identity.ts';

/** The runtime that the set-up put there, which need not be the version that its npm package names. */
const RUNTIME = 'node_modules/electron/dist';

const { GITHUB_SERVER_URL, GITHUB_REPOSITORY } = process.env;

export default {
  appId: APP_ID,
  electronDist: RUNTIME,
  electronVersion: readFileSync(join(RUNTIME, 'version'), 'utf8').trim().replace(/^v/, ''),
  electronLanguages: ['en-US', 'ja', 'ru'],
  directories: { output: 'dist', buildResources: 'assets/icons' },
  files: ['out/main', 'out/preload', 'out/renderer'],
  extraResources: [
    { from: 'LICENSE', to: 'LICENSE.txt' },
    { from: 'out/THIRD-PARTY-LICENSES.txt', to: 'THIRD-PARTY-LICENSES.txt' },
  ],
  // Every library is bundled, and this answer keeps node_modules out of the archive.
  beforeBuild: async () => false,
  // The builder removes Electron's sample app only from a runtime that it has downloaded itself.
  afterExtract({ appOutDir, electronPlatformName }) {
    const resources = electronPlatformName === 'darwin' ? 'Electron.app/Contents/Resources' : 'resources';
    rmSync(join(appOutDir, resources, 'default_app.asar'), { force: true });
  },
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    onlyLoadAppFromAsar: true,
    enableEmbeddedAsarIntegrityValidation: true,
    grantFileProtocolExtraPrivileges: false,
    // There are no cookies, and their key would make the system's keychain ask for a password.
    enableCookieEncryption: false,
    // Apple silicon refuses an executable whose signature the fuses have broken.
    resetAdHocDarwinSignature: true,
  },
  fileAssociations: [
    {
      ext: EXTENSION,
      name: 'Hexhall.Save',
      description: 'Hexhall saved game',
      mimeType: 'application/x-hexhall',
      role: 'Viewer',
    },
  ],
  publish: null,

  linux: {
    target: ['AppImage', 'deb'],
    executableName: 'hexhall',
    icon: 'assets/icons',
    syncDesktopName: true,
    category: 'Game;BoardGame',
  },
  // The older AppImage tools need FUSE 2, and always turn Chromium's sandbox off.
  toolsets: { appimage: '1.0.3' },
  // A deb must name a maintainer and a home page. Until there are any, it names a domain that is reserved as invalid.
  deb: {
    maintainer: 'The Hexhall authors <nobody@hexhall.invalid>',
    packageCategory: 'games',
    synopsis: 'Fantasy board games on one 3D table',
    depends: ['libgtk-3-0', 'libnss3', 'libasound2t64 | libasound2', 'libgbm1', 'libgl1', 'libglib2.0-bin'],
    recommends: ['libgl1-mesa-dri'],
  },
  extraMetadata: { homepage: GITHUB_REPOSITORY ? `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}` : 'https://hexhall.invalid' },

  win: { target: 'nsis', executableName: 'hexhall' },
  // The builder registers a file type only in an installation for all users.
  nsis: { oneClick: false, perMachine: true, allowToChangeInstallationDirectory: true },

  mac: { target: 'dmg', category: 'public.app-category.board-games', darkModeSupport: true },
} satisfies Configuration;

import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { app, type IpcMainInvokeEvent, net, protocol, session, type WebContents } from 'electron';
import { BUNDLE_URL, bundleFile, CONTENT_POLICY, SCHEME } from './bundle.ts';

const devServer = import.meta.env.DEV ? process.env.ELECTRON_RENDERER_URL : undefined;

/** The only page that the app shows. */
export const PAGE_URL = devServer ? new URL(devServer).href : BUNDLE_URL;

/** Must be called before the app is ready. */
export function confine(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
  // Chromium's own services and preconnections pass by `webRequest`, but not by the resolver.
  app.commandLine.appendSwitch('host-resolver-rules', `MAP * ~NOTFOUND${devServer ? ', EXCLUDE localhost' : ''}`);

  app.on('session-created', (created) => {
    created.setSpellCheckerEnabled(false);
    // With a language set, its dictionary is downloaded even while the checker is off.
    created.setSpellCheckerLanguages([]);
    created.setPermissionRequestHandler((_contents, _permission, grant) => grant(false));
    created.setPermissionCheckHandler(() => false);
    created.on('will-download', (event) => event.preventDefault());
    created.webRequest.onBeforeRequest({ urls: ['*://*/*', 'ws://*/*', 'wss://*/*'] }, ({ url }, decide) => {
      decide({ cancel: !devServer || new URL(url).host !== new URL(devServer).host });
    });
  });

  app.on('web-contents-created', (_, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
    contents.on('will-attach-webview', (event) => event.preventDefault());
    // A reload is a navigation to the same page.
    contents.on('will-frame-navigate', (event) => {
      if (!event.isMainFrame || event.url !== PAGE_URL) event.preventDefault();
    });
  });
}

export function serveBundle(): void {
  const folder = join(import.meta.dirname, '../renderer');
  session.defaultSession.protocol.handle(SCHEME, async ({ url }) => {
    const file = bundleFile(folder, url);
    const found = file && (await net.fetch(pathToFileURL(file).href).catch(() => undefined));
    if (!found) return new Response(null, { status: 404 });
    const headers = new Headers(found.headers);
    headers.set('Content-Security-Policy', CONTENT_POLICY);
    headers.set('X-Content-Type-Options', 'nosniff');
    return new Response(found.body, { headers });
  });
}

export function isFromPage({ sender, senderFrame }: IpcMainInvokeEvent, page: WebContents | undefined): boolean {
  return sender === page && senderFrame === page.mainFrame && senderFrame.url.startsWith(PAGE_URL);
}

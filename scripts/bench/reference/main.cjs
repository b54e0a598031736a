// The yardstick: a bare window on the page that is named last on the command line.
const { app, BrowserWindow } = require('electron');

app.commandLine.appendSwitch('ignore-gpu-blocklist');
app
  .whenReady()
  .then(() =>
    new BrowserWindow({ width: 1280, height: 800, useContentSize: true }).loadFile(`${__dirname}/${process.argv.at(-1)}.html`),
  );

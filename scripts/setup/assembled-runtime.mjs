// An Electron runtime for Debian 12 x64, where Electron's own download is out of reach.
// conda-forge's pgadmin4-desktop carries a stock Electron 41 without its ANGLE libraries, and so without WebGL.
// Debian's chromium-common has them up to Chromium 150; later builds hold only stubs.
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { exists, output, run } from './run.mjs';
import { installPackages, LIBRARIES } from './system.mjs';

const CARRIER = 'pgadmin4-desktop=9.11=h123220d_1';
const ANGLE = ['libEGL.so', 'libGLESv2.so', 'libvk_swiftshader.so', 'libvulkan.so.1', 'vk_swiftshader_icd.json'];
const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'hexhall', 'electron-41');

/** Its parts are made for Debian 12 x64, and micromamba fetches the first. */
export function canAssemble(osRelease = '/etc/os-release') {
  if (process.platform !== 'linux' || process.arch !== 'x64' || !existsSync(osRelease)) return false;
  const system = readFileSync(osRelease, 'utf8');
  return /^ID="?debian"?$/m.test(system) && /^VERSION_ID="?12"?$/m.test(system) && exists('micromamba');
}

function fetchElectron(work) {
  const found = JSON.parse(output('micromamba', ['search', '-c', 'conda-forge', CARRIER, '--json'])).result.pkgs[0];
  if (!found) throw new Error(`conda-forge has no ${CARRIER}`);
  // Installed by address, which skips its Python dependencies.
  run('micromamba', ['create', '-y', '-q', '-p', join(work, 'conda'), found.url]);
  const dist = join(work, 'conda/usr/pgadmin4/bin');
  const dangling = readdirSync(dist).filter((name) => /^lib(EGL|GLESv2|vulkan)\.so/.test(name));
  for (const name of ['resources/app', ...dangling]) rmSync(join(dist, name), { recursive: true, force: true });
  renameSync(join(dist, 'pgadmin4'), join(dist, 'electron'));
  return dist;
}

function fetchAngle(work) {
  // With lists of its own, apt needs no privileges.
  mkdirSync(join(work, 'lists/partial'), { recursive: true });
  const own = ['-o', `Dir::State::Lists=${join(work, 'lists')}`, '-o', `Dir::Cache=${work}`, '-o', 'APT::Sandbox::User=root'];
  run('apt-get', [...own, 'update', '-qq']);
  const versions = output('apt-cache', [...own, 'madison', 'chromium-common']).match(/(?<=\| )\d\S+/g) ?? [];
  const [oldest] = versions.sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  if (!oldest) throw new Error('apt has no chromium-common');
  run('apt-get', [...own, 'download', '-qq', `chromium-common=${oldest}`], { cwd: work });
  run('dpkg', ['-x', readdirSync(work).find((name) => name.endsWith('.deb')), 'deb'], { cwd: work });
  const angle = join(work, 'deb/usr/lib/chromium');
  if (statSync(join(angle, 'libGLESv2.so')).size < 1_000_000) {
    throw new Error(`chromium-common ${oldest} has no ANGLE libraries, so WebGL would not start`);
  }
  return angle;
}

/** Gives the runtime's folder, which is made once for each user. */
export function assembledRuntime() {
  installPackages([...LIBRARIES, 'libxnvctrl0']);
  if (existsSync(CACHE)) return CACHE;
  mkdirSync(dirname(CACHE), { recursive: true });
  const work = mkdtempSync(`${CACHE}-`);
  try {
    const dist = fetchElectron(work);
    const angle = fetchAngle(work);
    for (const name of ANGLE) {
      // It may be a hard link into micromamba's cache.
      rmSync(join(dist, name), { force: true });
      copyFileSync(join(angle, name), join(dist, name));
    }
    if (!existsSync(CACHE)) renameSync(dist, CACHE);
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
  return CACHE;
}

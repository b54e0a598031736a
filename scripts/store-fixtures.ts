// Writes what a player or an author can store with this version, for the tests of every later one. Run it at a release's commit.
import { randomUUID } from 'node:crypto';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';
import { placementSchema } from '#main/app/placement.ts';
import { tutorialGame, tutorOf } from '#main/app/tutorials.ts';
import { contentWithPacks } from '#main/cli/content.ts';
import { campaignChoice } from '#main/cli/play-campaign.ts';
import { matchesOf } from '#main/engine/campaign/conditions.ts';
import { at, must } from '#main/engine/list.ts';
import { Match } from '#main/engine/match.ts';
import { FORMAT } from '#main/engine/migration.ts';
import { Random } from '#main/engine/random.ts';
import { builtInContent, games } from '#main/games/registry.ts';
import { Lists } from '#main/storage/lists.ts';
import { afterMatch, travel } from '#main/storage/new-match.ts';
import { Packs } from '#main/storage/packs/library.ts';
import { writeAuthorFiles } from '#main/storage/packs/schema.ts';
import { Preference } from '#main/storage/preference.ts';
import { openProfiles } from '#main/storage/profiles/recorder.ts';
import { encodeSave } from '#main/storage/save.ts';
import { SaveStore } from '#main/storage/save-store.ts';
import { resumed, type Save, type Stored } from '#main/storage/stored.ts';
import { GAME_IDS, type GameId, isOutcome } from '#shared/game.ts';
import { type ArenaContent, readyMade } from '#shared/games/arena/content.ts';
import { spread } from '#shared/games/battle/army.ts';
import type { BattleContent } from '#shared/games/battle/content.ts';
import { passingOf } from '#shared/ipc.ts';
import { settingsSchema } from '#shared/settings.ts';
import { arranged } from '#test/support/arranged.ts';
import { begun, CAMPAIGNS } from '#test/support/campaigns.ts';
import { inventedResults } from '#test/support/history.ts';
import { playOn } from '#test/support/stored.ts';

const ROOT = join(import.meta.dirname, '..');
const TARGET = join(ROOT, `test/fixtures/format-${FORMAT}`);
const EXAMPLE = join(ROOT, 'docs/example-pack');
/** Options under which steps ask that otherwise would not. */
const VARIANTS: Record<GameId, object[]> = {
  realm: [{}, { playersControlEnemies: true, lastStand: true }],
  dungeon: [{}, { tieBreakers: [0, 1, 2, 3, 4], leaders: [0] }],
  arena: [{}, { quick: true }],
  battle: [{}, { quick: true }],
};
const GAMES_SEARCHED = 600;

type Files = Record<string, string>;
const people = (seats: number) =>
  Array.from({ length: seats }, (_, seat) => ({ name: `Seat ${seat + 1}`, control: 'person' as const }));

function store(name: string, files: Files): void {
  const params = { [constants.BROTLI_PARAM_LGWIN]: 24, [constants.BROTLI_PARAM_QUALITY]: 10 };
  mkdirSync(TARGET, { recursive: true });
  writeFileSync(join(TARGET, `${name}.json.br`), brotliCompressSync(JSON.stringify(files), { params }));
  console.log(`${name}: ${Object.keys(files).length} files`);
}

/** The steps that have a question, whether or not play has met them. */
async function askingSteps(game: GameId): Promise<string[]> {
  const [{ stepSchema }, { rules }] = await Promise.all(
    ['steps', 'rules'].map((file) => import(`../main/games/${game}/rules/${file}.ts`)),
  );
  const names: string[] = stepSchema.options.map(({ shape }: { shape: { step: { value: string } } }) => shape.step.value);
  return names.filter((step) => {
    try {
      return Boolean(rules.ask({ state: { steps: [{ step }] } }));
    } catch (error) {
      return !String(error).includes('asks nothing');
    }
  });
}

/** Plays a game out, and keeps each position that asks a new question or has a new kind of step pending. */
function search(save: Save, seed: number, seen: Set<string>, files: Files): void {
  const { match } = save;
  const random = Random.seeded(seed);
  for (let { next } = match; !isOutcome(next) && match.decisions < 5000; { next } = match) {
    const steps = (match.state as { steps: { step: string }[] }).steps.map(({ step }) => step);
    const asked = `${steps.at(-1)}-${next.prompt.ask}`;
    const kinds = [`steps/${asked}`, ...steps.slice(0, -1).map((step) => `pending/${step}`)];
    const fresh = kinds.find((kind) => !seen.has(kind));
    if (fresh) files[`${fresh}.hexhall`] = encodeSave(save);
    for (const kind of kinds) seen.add(kind);
    const byChance = random.below(8) < seed % 4;
    match.play(
      byChance
        ? random.pick(next.actions)
        : match.game.normal(match.game.determinize(match.state, next.seat, random), next, random),
    );
  }
}

/** Keeps the campaign at each node, in each match, after each and at its end. */
function campaign(game: GameId, name: string, options: object, seed: number, seen: Set<string>, files: Files): void {
  const random = Random.seeded(seed);
  const players = people(game === 'dungeon' ? 3 : 2).map(({ control }) => control);
  for (let save = begun(game, { players, options, seed }); ; ) {
    const { node, status } = resumed(save).progress;
    const keep = (kept: Stored, stage: string) => {
      files[`campaigns/${name}-${node}-${stage}.hexhall`] ??= encodeSave(kept);
    };
    keep(save, status === 'going' ? 'reached' : `finished-${status}`);
    const choice = campaignChoice(save, 'normal', random);
    if (!choice) return;
    const [next, searched] = [travel(save, choice), travel(save, choice)];
    if (searched.match) search(searched, seed, seen, files);
    if (next.match) {
      keep(next, 'opening');
      keep(playOn(next, 40), 'in-a-match');
      save = afterMatch(playOn(next));
      keep(next, `match-${matchesOf(save.campaign).at(-1)?.result}`);
    } else save = next;
  }
}

async function savesOf(game: GameId): Promise<Files> {
  const kit = games[game];
  const files: Files = {};
  const seen = new Set<string>();
  const content = builtInContent(game);
  const tables = [2, 3, 4, 1, 5].flatMap((seats) => kit.scenarios(content, seats).map((each) => ({ seats, ...each })));

  campaign(game, CAMPAIGNS[game], {}, 100, seen, files);
  if (game === 'dungeon') campaign(game, 'harsh', { harsh: true, surges: 0 }, 200, seen, files);
  // Defeats are rare, so other seeds are tried for them alone.
  const defeat = game === 'dungeon' ? /finished-lost/ : /match-lost/;
  for (let seed = 300; !Object.keys(files).some((name) => defeat.test(name)); seed += 10) {
    const others: Files = {};
    campaign(game, CAMPAIGNS[game], game === 'dungeon' ? { harsh: true, surges: 0 } : {}, seed, new Set(), others);
    for (const [name, text] of Object.entries(others)) if (defeat.test(name)) files[name] = text;
  }
  for (let seed = 1; seed <= GAMES_SEARCHED; seed++) {
    const { seats, options } = at(tables, seed % tables.length);
    const variant = at(VARIANTS[game], Math.floor(seed / tables.length) % 2);
    const trimmed = JSON.parse(JSON.stringify(variant), (key, value) => (key === 'tieBreakers' ? value.slice(0, seats) : value));
    search(arranged({ game, seed, players: people(seats), options: { ...(options as object), ...trimmed } }), seed, seen, files);
  }
  const missing = (await askingSteps(game)).filter((step) => ![...seen].some((kind) => kind.startsWith(`steps/${step}-`)));
  if (missing.length > 0) console.log(`${game}: no save was found at ${missing.join(', ')}`);

  for (const { id, options } of tables.filter(({ seats }) => seats === 2)) {
    const save = arranged({ game, options: options as object });
    files[`scenarios/${id}.hexhall`] = encodeSave(playOn(save, 60));
    files['finished.hexhall'] ??= encodeSave(playOn(save));
  }

  const guided = tutorialGame(game);
  for (let tutor = tutorOf(guided); tutor?.lesson; tutor = tutorOf(guided)) {
    const { number, count, move } = tutor.lesson;
    if ([0, count >> 1, count - 1].includes(number)) files[`tutorial/lesson-${number + 1}.hexhall`] = encodeSave(guided);
    if (!move) break;
    tutor.act(move);
    guided.tutorial = tutor.step;
  }
  files['tutorial/finished.hexhall'] = encodeSave(playOn({ ...guided, tutorial: undefined }));

  const packed = { ...arranged({ game }), ...(await contentWithPacks(game, [EXAMPLE])) };
  const match = Match.start(kit.create(packed.content, packed.options), 1, passingOf(packed.players));
  files['with-a-pack.hexhall'] = encodeSave(playOn({ ...packed, match }, 40));
  return files;
}

/** A player's own folder, and the folders of the packs in it as their authors have them. */
async function folders(): Promise<Files> {
  const home = mkdtempSync(join(tmpdir(), 'hexhall-'));
  const inHome = (...path: string[]) => join(home, ...path);
  cpSync(EXAMPLE, inHome('authors/example-pack'), { recursive: true });
  await writeAuthorFiles(inHome('authors/files-for-authors'));
  cpSync(join(ROOT, 'assets/content'), inHome('authors/whole-copy'), { recursive: true });
  cpSync(join(ROOT, 'assets/locales'), inHome('authors/whole-copy/locales'), {
    recursive: true,
    filter: (path) => !path.endsWith('.json') || /-(cards|story|places)\.json$/.test(path),
  });
  const packs = new Packs(inHome('player/packs'), () => 'en');
  const added = await Promise.all(
    ['example-pack', 'whole-copy', 'files-for-authors'].map((name) => packs.add(inHome('authors', name))),
  );
  for (const { name, mistakes } of added) if (mistakes.length > 0) throw new Error(`${name}: ${JSON.stringify(mistakes)}`);

  const lists = new Lists(inHome('player/lists'));
  for (const warband of (builtInContent('arena') as ArenaContent).warbands)
    await lists.keep({ game: 'arena', name: `The ${warband.id}`, list: readyMade(warband) });
  const coven = ((await contentWithPacks('arena', [EXAMPLE])).content as ArenaContent).warbands.find(({ id }) => id === 'coven');
  await lists.keep({ game: 'arena', name: 'With a pack', list: readyMade(must(coven, 'warband')) });
  await lists.keep({ game: 'arena', name: '作りかけ', list: { warband: 'coven', cards: [] } });
  const { factions } = (await contentWithPacks('battle', [EXAMPLE])).content as BattleContent;
  for (const { id, lists: armies, decks, spares } of factions)
    for (const [index, { id: name, army }] of armies.entries()) {
      const deck = at(decks, index % decks.length);
      const [out, into] = [Object.keys(deck.cards)[0], Object.keys(spares)[0]];
      const swaps = index === 1 && out && into ? [{ out, in: into }] : [];
      await lists.keep({ game: 'battle', name, list: { faction: id, army: spread(army), deck: deck.id, swaps } });
    }

  const chosen = Object.fromEntries(GAME_IDS.map((game) => [game, [at(added, 0).id]]));
  const settings = {
    language: 'ru',
    speed: 'full',
    quality: 'high',
    volume: 0.2,
    textScale: 1.2,
    motion: 'reduced',
    followAction: false,
  };
  await new Preference(inHome('player/settings.json'), settingsSchema).set(settingsSchema.parse({ ...settings, packs: chosen }));
  const placement = { bounds: { x: 40, y: 30, width: 1200, height: 700 }, maximized: true, fullScreen: false };
  await new Preference(inHome('player/window.json'), placementSchema).set(placement);

  const saveStore = new SaveStore(inHome('player/saves'));
  for (const game of GAME_IDS) {
    const id = randomUUID();
    const save = { ...arranged({ game }), picture: 'data:image/jpeg;base64,AAAA' };
    for (const decisions of [10, 20, 30, 40]) {
      saveStore.autosave(id, playOn(save, decisions));
      await saveStore.flush();
    }
    if (game === 'realm') await saveStore.add({ ...save, name: 'Before the dragon' });
  }

  const recorder = await openProfiles(inHome('player'), saveStore);
  recorder.profiles.current.add(inventedResults(40));
  await recorder.profiles.create('Аня');
  // A whole campaign, by a named profile.
  const random = Random.seeded(1);
  for (let save = begun('arena', { oneLife: true }), choice = campaignChoice(save, 'normal', random); choice; ) {
    const next = travel({ ...save, ...recorder.claim(save) }, choice);
    recorder.take(next.match ? playOn(next) : next);
    save = next.match ? afterMatch(next) : next;
    choice = campaignChoice(save, 'normal', random);
  }
  await recorder.close();

  const paths = readdirSync(home, { recursive: true, withFileTypes: true }).flatMap((entry) =>
    entry.isFile() ? join(entry.parentPath, entry.name) : [],
  );
  const files = Object.fromEntries(paths.map((path) => [relative(home, path).replaceAll('\\', '/'), readFileSync(path, 'utf8')]));
  rmSync(home, { recursive: true });
  return files;
}

const wanted = process.argv.slice(2);
for (const name of [...GAME_IDS, 'folders'] as const)
  if (wanted.length === 0 || wanted.includes(name)) store(name, name === 'folders' ? await folders() : await savesOf(name));

import { availableParallelism } from 'node:os';
import { Command, InvalidArgumentError, Option } from 'commander';
import { faultText } from '#main/storage/faults.ts';
import { writeSchemas } from '#main/storage/packs/schema.ts';
import { readSave } from '#main/storage/save.ts';
import { DIFFICULTIES } from '#shared/campaign/graph.ts';
import { Fault } from '#shared/fault.ts';
import { BOT_LEVELS, type BotLevel, GAME_IDS } from '#shared/game.ts';
import { bench } from './bench.ts';
import { contentWithPacks, countBuiltIn, countPack } from './content.ts';
import { inspect } from './inspect.ts';
import { listIds } from './list.ts';
import { oddsOf, oddsTable } from './odds.ts';
import type { Plan } from './playouts.ts';
import { resume } from './resume.ts';
import { type Simulation, simulate } from './simulate.ts';
import { soak } from './soak.ts';

const wholeNumber = (least: number) => (text: string) => {
  const number = Number(text);
  if (!/^\d+$/.test(text.trim()) || number < least || number >= 2 ** 32) {
    throw new InvalidArgumentError(`Expected a whole number from ${least} to ${2 ** 32 - 1}.`);
  }
  return number;
};

const levels = (text: string): BotLevel[] =>
  text.split(',').map((name) => {
    const level = BOT_LEVELS.find((each) => each === name.trim());
    if (!level) throw new InvalidArgumentError(`"${name}" is no player; choose from ${BOT_LEVELS.join(', ')}.`);
    return level;
  });

const gameOption = () => new Option('--game <game>').choices(GAME_IDS).makeOptionMandatory();

const packOption = (description: string) =>
  new Option('--pack <path>', description).argParser((folder, before: string[] = []) => [...before, folder]);

function printSimulation(result: Simulation, { seats }: Plan): void {
  const { games, finished, decisions, seconds, digest } = result;
  const percent = (part: number, whole: number) => Math.round((100 * part) / Math.max(1, whole));
  const shares = (rows: Simulation['sides']) =>
    Object.fromEntries(
      Object.entries(rows).map(([id, row]) => [
        id,
        { ...row, '% of games': percent(row.wins, row.games), '% of decided': percent(row.wins, row.decided) },
      ]),
    );
  console.log(
    `${finished} of ${games} ${result.chapters ? 'campaigns' : 'games'} finished: ${decisions} decisions in ${seconds.toFixed(1)} s, ${Math.round(decisions / seconds)} a second`,
  );
  console.table(result.wins.map((wins, seat) => ({ seat: seats[seat], wins, '% of games': percent(wins, games) })));
  console.table(shares(result.sides));
  console.table(result.chapters ?? result.scenarios);
  if (result.chapters) {
    console.log(`${result.matches} matches, by ${result.routes} routes of at most ${result.longest} chapters`);
    console.log('Nodes reached:', result.nodes);
  }
  console.log('Endings:', result.endings);
  console.log(
    result.chapters ? 'Campaigns decided in so many matches:' : 'Games won in each round:',
    Object.entries(result.wonInRound)
      .map(([round, won]) => `${round}: ${won}`)
      .join(', ') || 'none',
  );
  console.log(
    'Means for a game:',
    Object.entries(result.measures)
      .map(([name, mean]) => `${name} ${mean.toFixed(2)}`)
      .join(', '),
  );
  console.log('Digest:', digest);
}

const oneLine = (text: string) => `${text.trim().replace(/\s*\n\s*/g, ' ')}\n`;

const program = new Command('npm run -s cli --')
  .description("Hexhall's engine, without a window.")
  .option('--json', 'print one JSON object')
  .configureOutput({ outputError: (text, write) => write(oneLine(text)) });

function print<Result>(result: Result, forPeople: (result: Result) => void = console.table): void {
  if (program.opts().json) console.log(JSON.stringify(result));
  else forPeople(result);
}

program
  .command('simulate')
  .description('let the computer play many games')
  .addOption(gameOption())
  .requiredOption('--seats <players>', `each of ${BOT_LEVELS.join(', ')}, with commas between`, levels)
  .option('--games <count>', 'how many to play', wholeNumber(1), 100)
  .option('--seed <number>', 'the same seed plays the same games', wholeNumber(0), 1)
  .option('--scenario <id>', 'play only this one')
  .addOption(
    new Option('--campaign <id>', 'play whole campaigns; the first seat named is the player').conflicts(['scenario', 'trial']),
  )
  .addOption(new Option('--difficulty <name>', 'of the campaign').choices(DIFFICULTIES))
  .option('--one-life', 'the campaign has no retries')
  .addOption(new Option('--land <id>', 'play on this land, in Realm').conflicts('campaign'))
  .addOption(new Option('--new-lands', 'play each game on a new land, which takes after --land if given').conflicts('campaign'))
  .option('--together', 'the seats win or lose as one, in Realm')
  .option('--trial <height>', 'the first seat named plays with this many of the trials', wholeNumber(0))
  .addOption(packOption('play with this content pack, a folder or a zip; repeat it for several'))
  .option('--list <file>', 'the first seat named plays this deck or army')
  .option('--check', 'check the invariants after each action')
  .option('--iterations <count>', "the size of hard's search, in place of its clock", wholeNumber(0))
  .option('--stop-after <decisions>', 'leave each game unfinished there', wholeNumber(0))
  .option('--save-dir <folder>', 'write a save of each game')
  .option('--jobs <count>', 'play on this many cores', wholeNumber(1), 1)
  .action(async ({ jobs, ...plan }: Plan & { jobs: number }) => {
    if (plan.campaign === undefined && (plan.difficulty || plan.oneLife))
      program.error('error: --difficulty and --one-life need --campaign');
    const watched = process.stderr.isTTY && !program.opts().json;
    const result = await simulate(plan, jobs, (played) => watched && process.stderr.write(`${played} of ${plan.games}\r`));
    print(result, () => printSimulation(result, plan));
  });

program
  .command('list')
  .description("name a game's heroes or armies, its scenarios and its campaigns")
  .addOption(gameOption())
  .addOption(packOption('include this content pack, a folder or a zip; repeat it for several'))
  .action(async ({ game, pack }: Pick<Plan, 'game' | 'pack'>) =>
    print(listIds(game, (await contentWithPacks(game, pack)).content), (lists) => {
      for (const [name, ids] of Object.entries(lists)) console.log(`${name}: ${ids.join(', ') || 'none'}`);
    }),
  );

program
  .command('inspect <file>')
  .description('load a save as the app does, and describe it')
  .action(async (file: string) => {
    print(await inspect(file), ({ defect, campaign, ...result }) => {
      console.table({ ...result, sides: result.sides.join(', ') });
      if (campaign) console.table(campaign);
      if (defect !== undefined) console.log(defect ?? 'The move that it reports no longer fails.');
    });
  });

program
  .command('resume <file>')
  .description('let the computer play a save to the end of its game or campaign, without changing the file')
  .addOption(packOption('check this content pack too; a save is played with the content that it holds'))
  .action(async (file: string, { pack = [] }: { pack?: string[] }) => {
    for (const folder of pack) await countPack(folder);
    const result = resume(await readSave(file));
    print(result);
    if (!result.finished) program.error('error: the game did not reach its end');
  });

program
  .command('soak')
  .description('play thousands of checked games of each game, at every size of table')
  .option('--seed <number>', 'the same seed plays the same games', wholeNumber(0), 1)
  .option('--jobs <count>', 'play on this many cores', wholeNumber(1), availableParallelism())
  .action(async ({ seed, jobs }: { seed: number; jobs: number }) =>
    print(await soak(seed, jobs, (line) => console.error(line)), ({ runs }) => console.table(runs)),
  );

program
  .command('odds <file>')
  .description('work out the chances of the fight that a JSON file describes')
  .action(async (file: string) => print(await oddsOf(file), (chances) => console.table(oddsTable(chances))));

program
  .command('content [path]')
  .description('validate the built-in content or a pack (a folder or a zip), and count it')
  .option('--all', 'list a pack’s mistakes, one a line')
  .action(async (folder: string | undefined, { all }: { all?: boolean }) =>
    print(folder === undefined ? countBuiltIn() : await countPack(folder, all ? console.log : undefined), (counts) => {
      for (const [game, each] of Object.entries(counts)) console.table({ game, ...each });
    }),
  );

program
  .command('schemas <folder>')
  .description('write the JSON Schemas of content files')
  .action(async (folder: string) => print({ files: await writeSchemas(folder) }, ({ files }) => console.log(files.join('\n'))));

program
  .command('bench')
  .description('measure the figures that need no window')
  .action(async () =>
    print(await bench(), (figures) => {
      for (const [game, each] of Object.entries(figures)) console.table({ game, ...each });
    }),
  );

await program
  .parseAsync()
  .catch((error: Error) => program.error(`error: ${error instanceof Fault ? faultText(error) : error.message}`));

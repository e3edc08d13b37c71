#!/usr/bin/env node
import { createRequire } from "node:module";
import { Command, CommanderError } from "commander";
import { PLAYERS } from "../coach/choose/autoplay.ts";
import { HABITS } from "../coach/method/habits.ts";
import { boardAfter } from "../game/along.ts";
import { linkFields } from "../game/link.ts";
import { describeProblem, LANGUAGES, type Language, languageFor, MESSAGES } from "../messages/index.ts";
import { formatBoard } from "../rules/board-text.ts";
import { parseDrawCount } from "../rules/deal.ts";
import { InputError } from "../rules/errors.ts";
import { LINE_KINDS } from "../solver/solve.ts";
import { autoplayGames, hintText, reviewText } from "./coach.ts";
import { choiceOption, secondsOption, usageRefusal, wholeOption } from "./options.ts";
import { readBatch, withGame } from "./read-game.ts";
import { Refusal } from "./refusal.ts";
import { DEFAULT_PORT, serve } from "./serve.ts";
import { solveGames } from "./solve.ts";

const BAD_INPUT = 2;
const GAME = "a deal number (12, or another program's: greenfelt:12), a link, a file, or - for standard input";

const program = new Command("jielong")
  .description("Klondike Solitaire: play it, solve it, and learn from it.")
  .version(createRequire(import.meta.url)("../../package.json").version)
  .addOption(
    choiceOption("--lang <language>", "language of advice and errors (default: a link's own, else en)", LANGUAGES),
  )
  .configureHelp({ showGlobalOptions: true })
  // Its errors are worded below, in the language that was asked for.
  .configureOutput({ outputError() {} })
  .showSuggestionAfterError(false)
  .exitOverride();

function language(): Language {
  const linked = program.args
    .map((argument) => argument.includes("#") && linkFields(argument).get("lang"))
    .find(Boolean);
  return program.opts().lang ?? languageFor(linked || "en");
}

const messages = () => MESSAGES[language()];

function gameCommand(name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .option("--draw <1|3>", "cards per draw (default: the game's own, else 3)", parseDrawCount)
    .option("--moves <moves>", 'moves to play first, such as "D 7H-3"');
}

const batchCommand = (name: string, description: string): Command =>
  gameCommand(name, description)
    .argument("<games...>", `each ${GAME}, or a range of deals A..B`)
    .addOption(wholeOption("--jobs <number>", "threads to use (default: one a core)", 1, 256))
    .option("--json", "write one JSON line a game");

program
  .command("serve", { isDefault: true })
  .description("serve the game and print its address")
  .addOption(wholeOption("--port <number>", "port to listen on; 0 picks a free one", 0, 65535).default(DEFAULT_PORT))
  .option("--host <host>", "address to listen on; 0.0.0.0 lets a phone on your network in", "127.0.0.1")
  .allowExcessArguments()
  .action(async ({ port, host }, { args: [stray] }) => {
    if (stray) throw new Refusal((cli) => cli.unknownCommand(stray));
    console.log((await serve(port, host)).map(messages().cli.serving).join("\n"));
  });

gameCommand("deal", "print a game as board text")
  .argument("<game>", GAME)
  .action(async (name, options) => {
    process.stdout.write(
      await withGame(name, options, messages(), ({ board, moves }) => formatBoard(boardAfter(board, moves))),
    );
  });

batchCommand("solve", "prove games winnable or not, with every card known")
  .addOption(
    choiceOption("--line <kind>", "winning line to give (default: short for one game, quick for several)", LINE_KINDS),
  )
  .addOption(secondsOption("--timeout <seconds>", "stop work on a game after this long (default: never)"))
  .addOption(
    wholeOption(
      "--nodes <number>",
      "stop work on a game after this many positions; repeatable",
      1,
      Number.MAX_SAFE_INTEGER,
    ),
  )
  .option("--grade", "also grade each winnable game easy, medium or hard")
  .action(async (names, options) => solveGames(await readBatch(names, options, messages()), options, messages()));

batchCommand("autoplay", "play each game once, by hints alone or by the method: no peeking, no undo")
  .addOption(choiceOption("--player <player>", "who plays", PLAYERS).default("coach"))
  .addOption(wholeOption("--habits <number>", "with --player method, use only its first habits", 0, HABITS.length))
  .action(async (names, options) => autoplayGames(await readBatch(names, options, messages()), options, messages()));

const adviceCommand = (name: string, description: string, answer: typeof hintText): Command =>
  gameCommand(name, description)
    .argument("<game>", GAME)
    .option("--json", "write one JSON line")
    .action(async (game, options) =>
      console.log(await withGame(game, options, messages(), (reading) => answer(reading, options, messages()))),
    );

adviceCommand("hint", "give the Hint button's advice, also where cards are unknown (??)", hintText).option(
  "--known",
  "count every card that the board names as seen, face down or in the stock",
);
adviceCommand("review", "tell a game's mistakes from its bad luck", reviewText);

// A reader that has seen enough, such as `head`, closes the pipe. That is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") process.exit(0);
  console.error(`jielong: ${messages().cli.cannotWrite(error.message)}`);
  process.exit(1);
});

try {
  await program.parseAsync();
} catch (thrown) {
  const error = thrown instanceof CommanderError && thrown.exitCode !== 0 ? usageRefusal(thrown) : thrown;
  if (error instanceof InputError) console.error(`jielong: ${describeProblem(messages(), error.problem)}`);
  else if (error instanceof Refusal) console.error(`jielong: ${error.wording(messages().cli)}`);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError ? 0 : BAD_INPUT;
}

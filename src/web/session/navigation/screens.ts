// How each screen's address becomes a mode. It is fetched when first needed, since a game on the shelf needs none of it.

import { TIP_NUMBERS } from "../../../coach/explain/reasons.ts";
import { HABITS } from "../../../coach/method/habits.ts";
import { chapterOn, lessonOnTip } from "../../../coach/practice/course.ts";
import { nameOfPuzzle, PUZZLES } from "../../../coach/practice/puzzles.ts";
import { type Spot, stepAtSpot } from "../../../coach/practice/spot.ts";
import { NAMES } from "../../../coach/practice/tries.ts";
import { isFault } from "../../../coach/review/moments.ts";
import { createGame, type Game, gameFrom, isOpen, play, stepAt } from "../../../game/game.ts";
import { formatLink } from "../../../game/link.ts";
import { parseMoves } from "../../../rules/notation.ts";
import { freshGame, recordOf, standingAttempt, withReview } from "../../storage/saved-game.ts";
import { type Exercise, ExerciseMode } from "../modes/exercise.ts";
import { GUIDE, GuideMode, isBeingGuided } from "../modes/guide.ts";
import { KeptMode } from "../modes/mode.ts";
import { type Reviewed, ReviewMode } from "../modes/review.ts";
import { TrialMode } from "../modes/trial.ts";
import type { ModeContext } from "../parts/play.ts";
import type { Mode, Session } from "../session.ts";
import type { Screen } from "./places.ts";

/** Null where the address names something that this device does not have. */
type Opening = ((context: ModeContext) => Mode) | null;
type Opener<Name> = (session: Session, screen: Extract<Screen, { name: Name }>) => Opening | Promise<Opening>;

/** A game's standing attempt, if that has at least this many moves. */
async function lineOf(session: Session, id: string, moves = 0): Promise<Game | null> {
  const saved = await session.findGame(id);
  const game = saved && !saved.unknown ? standingAttempt(saved.game) : null;
  return game && game.cursor >= moves ? game : null;
}

const findingsOn = ({ lastReview }: Session, game: Game) =>
  lastReview?.link === formatLink(game) ? lastReview.findings : undefined;

const exercising = (exercise: Exercise) => (context: ModeContext) => new ExerciseMode(context, exercise);
const playedAt = (game: Game, at: number) => ({ tempting: game.moves.slice(at, at + 1) });

/** A lesson is done once its move has been made, at whichever try. */
function teaching({ practice }: Session, spot: Spot, name: string, origin: Exercise["origin"]): Opening {
  return exercising({ step: stepAtSpot(spot), answer: spot, origin, onSolved: () => practice.note(name, true) });
}

async function finished(session: Session, { game }: { game: string }): Promise<Opening> {
  const saved = await session.findGame(game);
  return saved && !isOpen(saved.game) ? (context) => new KeptMode(context, session.shelf.hold(saved)) : null;
}

const OPENERS: { [Name in Screen["name"]]: Opener<Name> } = {
  table: finished,
  result: finished,

  async review(session, { game: id, at }) {
    const [saved, game] = [await session.findGame(id), await lineOf(session, id)];
    if (!saved || !game) return null;
    const record = recordOf(saved);
    const keep: Reviewed["keep"] = (summary) => record && session.history.add(withReview(record, summary));
    return (context) => {
      const cursor = at === undefined ? at : Math.min(at, game.cursor);
      const mode = new ReviewMode(context, { id, game, cursor, keep, findings: findingsOn(session, game) });
      mode.lifetime.onChange(mode.task.result, (findings) => {
        session.lastReview = findings && { link: formatLink(game), findings };
      });
      context.notePeek(game, mode.play);
      return mode;
    };
  },

  async retry(session, { game: id, at }) {
    const game = await lineOf(session, id, at + 1);
    if (!game) return null;
    const moment = findingsOn(session, game)?.moments.find(({ move }) => move === at + 1);
    const fault = isFault(moment) ? moment : null;
    const answer = fault?.comparison ?? playedAt(game, at);
    return exercising({ step: stepAt(game, at), answer, habit: fault?.habit, origin: { kind: "retry", move: at + 1 } });
  },

  async trial(session, { game: id, at, moves = "" }) {
    const game = await lineOf(session, id, at);
    const tried = game && parseMoves(moves).reduce(play, gameFrom(stepAt(game, at)));
    return tried && ((context) => new TrialMode(context, tried));
  },

  guide: (session) => (context) => {
    const { shelf } = session;
    const begun = shelf.games
      .peek()
      .find(({ saved }) => saved.peek().facts.assisted && isBeingGuided(saved.peek().game));
    const kept = begun ?? shelf.add(freshGame(createGame(GUIDE.start), { assisted: true }));
    const mode = new GuideMode(context, kept);
    session.withdrawGuide();
    mode.lifetime.onChange(mode.step, (step) => {
      if (step) return;
      session.showGame(kept);
      if (!kept.isUnderWay.peek()) return;
      const run = () => session.go({ name: "lesson", habit: HABITS[0], number: 0 });
      session.mode.play.notify({
        wording: ({ guide }) => guide.end,
        action: { label: ({ guide }) => guide.toCourse, run },
        isLasting: true,
      });
    });
    return mode;
  },

  lesson(session, { habit, number }) {
    const spot = chapterOn(habit).lessons[number];
    return spot ? teaching(session, spot, NAMES.lesson(habit, number), { kind: "lesson", habit, number, spot }) : null;
  },

  tip(session, { number }) {
    const tip = TIP_NUMBERS[number - 1];
    return tip ? teaching(session, lessonOnTip(tip), NAMES.tip(tip), { kind: "tip", tip }) : null;
  },

  puzzle({ practice }, { deal, at, only }) {
    const spot = PUZZLES.find((each) => each.deal === deal && each.moves.length === at);
    if (!spot) return null;
    const onTried = (isSolved: boolean) => practice.note(nameOfPuzzle(spot), isSolved, spot.level);
    return exercising({ step: stepAtSpot(spot), answer: spot, origin: { kind: "puzzle", spot, only }, onTried });
  },

  async mistake(session, { game: id, at, only }) {
    const game = await lineOf(session, id, at + 1);
    if (!game || !("deal" in game.start)) return null;
    const origin = { kind: "mistake", deal: game.start.deal, move: at + 1, only } as const;
    const onTried = (isSolved: boolean) => session.practice.note(NAMES.mistake(id, at + 1), isSolved);
    return exercising({ step: stepAt(game, at), answer: playedAt(game, at), origin, onTried });
  },
};

export const openScreen = async (session: Session, screen: Screen): Promise<Opening> =>
  (OPENERS[screen.name] as Opener<Screen["name"]>)(session, screen);

// How each screen's address becomes a mode. It is fetched when first needed, since a game on the shelf needs none of it.

import { COURSE } from "../../../coach/explain/reasons.ts";
import { lessonOn } from "../../../coach/practice/lessons.ts";
import { stepAtSpot } from "../../../coach/practice/spot.ts";
import { isFault } from "../../../coach/review/moments.ts";
import { createGame, type Game, gameFrom, isOpen, play, stepAt } from "../../../game/game.ts";
import { formatLink } from "../../../game/link.ts";
import { parseDealNumber, parseDrawCount } from "../../../rules/deal.ts";
import { parseMoves } from "../../../rules/notation.ts";
import { freshGame, recordOf, standingAttempt, withReview } from "../../storage/saved-game.ts";
import { lessonName, noteTry, puzzleName } from "../actions/exercises.ts";
import { type Exercise, ExerciseMode } from "../modes/exercise.ts";
import { GUIDE, GuideMode, isBeingGuided } from "../modes/guide.ts";
import { KeptMode } from "../modes/mode.ts";
import { type Reviewed, ReviewMode } from "../modes/review.ts";
import { TrialMode } from "../modes/trial.ts";
import type { ModeContext } from "../parts/play.ts";
import type { Mode, Session } from "../session.ts";
import { mistakeName } from "../stores/practice.ts";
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
    const keep: Reviewed["keep"] = (mistakes) => record && session.history.add(withReview(record, mistakes));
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
      if (kept.isUnderWay.peek()) session.mode.play.notify({ wording: ({ guide }) => guide.end, isLasting: true });
    });
    return mode;
  },

  lesson(session, screen) {
    const theme = COURSE.find((each) => String(each) === screen.theme);
    if (!theme) return null;
    const [spot, note] = [lessonOn(theme), noteTry(session, lessonName(theme))];
    // A lesson is done once its move has been made. A puzzle is solved only at the first try.
    const onSolved = () => note(true, theme);
    const origin = { kind: "lesson", theme } as const;
    return exercising({ step: stepAtSpot(spot), answer: { tempting: spot.tempting }, origin, onTried: note, onSolved });
  },

  puzzle(session, screen) {
    const start = { deal: parseDealNumber(screen.deal), draw: parseDrawCount(screen.draw) };
    const [moves, tempting] = [parseMoves(screen.moves), parseMoves(screen.tempting)];
    const step = stepAt(createGame(start, [...moves, ...tempting]), moves.length);
    const onTried = noteTry(session, puzzleName({ ...start, moves, tempting }));
    return exercising({ step, answer: { tempting }, origin: { kind: "puzzle" }, onTried });
  },

  async mistake(session, { game: id, at }) {
    const game = await lineOf(session, id, at + 1);
    if (!game || !("deal" in game.start)) return null;
    const own = { name: mistakeName(id, at + 1), deal: game.start.deal, move: at + 1 };
    const onTried = noteTry(session, own.name);
    return exercising({ step: stepAt(game, at), answer: playedAt(game, at), origin: { kind: "puzzle", own }, onTried });
  },
};

export const openScreen = async (session: Session, screen: Screen): Promise<Opening> =>
  (OPENERS[screen.name] as Opener<Screen["name"]>)(session, screen);

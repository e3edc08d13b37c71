// What a move sounds and feels like.
import { currentPosition } from "../../game/game.ts";
import { faceDownCount, foundationTotal, isWon, type Position } from "../../rules/position.ts";
import type { Mode, Session } from "../session/session.ts";
import type { Sound } from "./sounds.ts";

const TICK_MS = 8;

let player: Promise<(sound: Sound) => void> | undefined;

async function play(sound: Sound): Promise<void> {
  // A phone lets sound begin only during a touch, so the context cannot wait for the module.
  player ??= Promise.all([import("./sounds.ts"), new AudioContext()]).then(
    ([{ soundPlayer }, audio]) => soundPlayer(audio),
    () => () => {},
  );
  (await player)(sound);
}

function soundOf(from: Position, to: Position): Sound {
  const drawn = from.stock.length - to.stock.length;
  if (isWon(to)) return "win";
  if (drawn > 0) return drawn === 1 ? "drawOne" : "drawThree";
  if (drawn < 0) return "turnOver";
  if (faceDownCount(to) < faceDownCount(from)) return "turnUp";
  return foundationTotal(to) > foundationTotal(from) ? "sendUp" : "place";
}

export function giveFeedback({ lifetime, play: table, kept }: Mode, settings: Session["settings"]): void {
  if (settings.peek().sounds && player && kept && table.game.peek().moves.length === 0) play("deal");
  lifetime.onChange(table.game, (now, before) => {
    const [from, to] = [currentPosition(before), currentPosition(now)];
    if (settings.peek().sounds && from !== to) play(soundOf(from, to));
  });
  lifetime.onChange(table.lastPlayed, () => settings.peek().haptics && navigator.vibrate?.(TICK_MS));
}

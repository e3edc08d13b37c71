import { withFreshFacts } from "../../storage/saved-game.ts";
import { GuideMode } from "../modes/guide.ts";
import { SandboxMode } from "../modes/mode.ts";
import type { Session } from "../session.ts";

/** After its last step the guide lets go, and its game is the player's own, unless there already is one. */
export function startGuide(session: Session): void {
  const { lifetime, step, play } = session.enter((context) => new GuideMode(context));
  lifetime.onChange(step, (next) => {
    if (next) return;
    const { game, facts } = withFreshFacts(play.game.peek());
    session.own.catchUp();
    if (session.own.isUnderWay.peek()) session.enter((context) => new SandboxMode(context, game));
    else session.begin({ game, facts: { ...facts, assisted: true } });
    session.mode.play.notify({ wording: ({ guide }) => guide.end, isLasting: true });
  });
}

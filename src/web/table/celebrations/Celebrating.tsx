import { useLayoutEffect, useRef } from "preact/hooks";
import { prefersStillness } from "../motion.ts";
import type { WonTable } from "./celebration.ts";
import "./celebrations.css";

const CELEBRATIONS = { cascade: () => import("./cascade.ts"), dragon: () => import("./dragon.ts") };
export type CelebrationName = keyof typeof CELEBRATIONS;

/** For the last card to land. */
const PAUSE_MS = 400;

interface CelebratingProps extends Omit<WonTable, "overlay"> {
  name: CelebrationName;
  skipLabel: string;
  onEnd: () => void;
}

/** Runs a celebration over the table. A touch or a key ends it, and so does anything that goes wrong: it can be done without. */
export function Celebrating({ name, layout, elements, skipLabel, onEnd }: CelebratingProps) {
  const overlay = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (prefersStillness()) return void onEnd();
    const running = new AbortController();
    const { signal } = running;
    const run = async () => {
      const [{ celebrate }] = await Promise.all([CELEBRATIONS[name](), new Promise((go) => setTimeout(go, PAUSE_MS))]);
      if (!signal.aborted) await celebrate({ layout, elements, overlay: overlay.current as HTMLElement }, signal);
    };
    const end = () => signal.aborted || onEnd();
    run().then(end, end);
    addEventListener("keydown", end, { signal });
    addEventListener("resize", end, { signal });
    return () => running.abort();
  }, []);
  return (
    <button ref={overlay} type="button" class="celebration" data-action="skip" onClick={onEnd}>
      <span>{skipLabel}</span>
    </button>
  );
}

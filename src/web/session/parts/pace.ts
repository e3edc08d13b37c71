import type { Settings } from "../../storage/formats.ts";

const PACES: Record<Settings["speed"], number> = { slow: 1.7, normal: 1, fast: 0.6, instant: 0 };

/** How long cards take to move, against the normal speed. */
export const paceOf = ({ speed }: Settings): number => PACES[speed];

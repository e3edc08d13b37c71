import type { Messages } from "../en/index.ts";
import { along, editor, open } from "./bring.ts";
import { cli } from "./cli.ts";
import { coach, stockMap } from "./coach.ts";
import { dialogs, result, shelf, storage, stuck } from "./dialogs.ts";
import { habits } from "./habits.ts";
import { help } from "./help.ts";
import { guide, practice, progress, threes } from "./practice.ts";
import { formats, problems } from "./problems.ts";
import { exercise, review } from "./review.ts";
import { daily, history, keys, options, share } from "./sheets.ts";
import { solver } from "./solver.ts";
import { bar, spoken, table } from "./table.ts";
import { tips } from "./tips.ts";

export const zh: Messages = {
  cli,
  coach,
  stockMap,
  tips,
  habits,
  exercise,
  practice,
  progress,
  threes,
  guide,
  open,
  editor,
  along,
  review,
  dialogs,
  storage,
  result,
  stuck,
  shelf,
  help,
  problems,
  formats,
  daily,
  history,
  keys,
  options,
  share,
  solver,
  bar,
  spoken,
  table,
};

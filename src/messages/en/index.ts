import { cli } from "./cli.ts";
import { dialogs, storage } from "./dialogs.ts";
import { help } from "./help.ts";
import { problems } from "./problems.ts";
import { bar, spoken, table } from "./table.ts";

export const en = { cli, dialogs, storage, help, problems, bar, spoken, table };

/** Every language has this shape, so the compiler catches a missing sentence. */
export type Messages = typeof en;

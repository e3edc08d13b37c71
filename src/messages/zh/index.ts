import type { Messages } from "../en/index.ts";
import { cli } from "./cli.ts";
import { dialogs, storage } from "./dialogs.ts";
import { help } from "./help.ts";
import { problems } from "./problems.ts";
import { bar, spoken, table } from "./table.ts";

export const zhHant: Messages = { cli, dialogs, storage, help, problems, bar, spoken, table };

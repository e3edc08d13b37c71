// Every place that the player can be in, with its address. To add one, give it a row here. The compiler then asks for
// the rest: a screen's mode in screens.ts, or a sheet's component in shell/Sheets.tsx.
import * as v from "valibot";
import { HABITS } from "../../../coach/method/habits.ts";
import type { Problem } from "../../../rules/errors.ts";
import { GameIdSchema } from "../../storage/formats.ts";
import type { Task } from "../lifetime.ts";
import type { KeptGame } from "../stores/kept-game.ts";

const game = GameIdSchema;
const habit = v.picklist(HABITS);
const text = v.string();
const number = v.pipe(text, v.regex(/^\d{1,10}$/), v.transform(Number));

/** A screen decides what is on the table. `at` is a number of moves into `game`, and `only` the habit being practised. */
const SCREENS = {
  table: { game },
  result: { game },
  review: { game, at: v.optional(number) },
  retry: { game, at: number },
  trial: { game, at: number, moves: v.optional(text) },
  guide: {},
  lesson: { habit, number },
  tip: { number },
  puzzle: { deal: number, at: number, only: v.optional(habit) },
  mistake: { game, at: number, only: v.optional(habit) },
};

/** A sheet covers the screen before it. */
const SHEETS = {
  menu: {},
  "new-game": {},
  "give-up": {},
  help: {},
  keys: {},
  settings: {},
  daily: {},
  statistics: {},
  learn: {},
  progress: {},
  threes: {},
  tips: {},
  open: {},
  editor: { game: v.optional(game) },
  share: { game: v.optional(game) },
};

type PlacesIn<Table extends Record<string, v.ObjectEntries>> = {
  [Name in keyof Table]: { readonly name: Name } & Readonly<v.InferOutput<v.ObjectSchema<Table[Name], undefined>>>;
}[keyof Table];

export type Screen = PlacesIn<typeof SCREENS>;
export type PlainSheet = keyof typeof SHEETS;

/** Some carry what no address can. Back closes them like the rest, and a reload drops what they carried. */
export type Sheet =
  | Exclude<PlacesIn<typeof SHEETS>, { name: "open" }>
  | { readonly name: "open"; readonly given?: string | Blob }
  | { readonly name: "finding"; readonly task: Task<unknown> }
  | { readonly name: "shelf-full"; readonly oldest: KeptGame; readonly proceed: () => void; readonly link?: string }
  | { readonly name: "bad-link"; readonly problem: Problem | null };

export type Place = Screen | Sheet;

const FIELDS = new Map<string, v.ObjectEntries>(Object.entries({ ...SCREENS, ...SHEETS }));

export const isScreen = (place: Place): place is Screen => place.name in SCREENS;

/** In the form of a link's fields, such as `screen=tip&number=5`. Empty for a place that has no address. */
export function formatPlace(place: Place): string {
  const fields = FIELDS.get(place.name);
  if (!fields) return "";
  const given = Object.entries(place).filter(([name, value]) => name in fields && value !== undefined);
  const pairs = [["screen", place.name], ...given.map(([name, value]) => [name, String(value)])];
  return String(new URLSearchParams(pairs)).replaceAll("%2C", ",");
}

export function parsePlace(address: string): Place | null {
  const { screen: name = "", ...given } = Object.fromEntries(new URLSearchParams(address));
  const fields = FIELDS.get(name);
  const parsed = fields && v.safeParse(v.object(fields), given);
  return parsed?.success ? ({ ...parsed.output, name } as Place) : null;
}

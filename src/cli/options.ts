// Options whose refusals can be worded in any language. Commander's own are English.
import { type CommanderError, Option } from "commander";
import type { Messages } from "../messages/index.ts";
import { excerpt } from "../rules/errors.ts";
import { Refusal } from "./refusal.ts";

/** `parse` gives undefined for a text that the option does not take. */
const checked = (option: Option, parse: (text: string) => unknown, wanted: (cli: Messages["cli"]) => string): Option =>
  option.argParser((text) => {
    const value = parse(text);
    if (value === undefined)
      throw new Refusal((cli) => cli.badOption(`--${option.name()}`, excerpt(text), wanted(cli)));
    return value;
  });

export const wholeOption = (flags: string, description: string, least: number, most: number): Option =>
  checked(
    new Option(flags, description),
    (text) => (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most ? Number(text) : undefined),
    (cli) => cli.wholeNumber(least, most),
  );

export const secondsOption = (flags: string, description: string): Option =>
  checked(
    new Option(flags, description),
    (text) => (Number(text) > 0 ? Number(text) : undefined),
    (cli) => cli.seconds,
  );

export const choiceOption = (flags: string, description: string, choices: readonly string[]): Option =>
  checked(
    new Option(flags, description).choices(choices),
    (text) => choices.find((choice) => choice === text),
    (cli) => cli.oneOf(choices),
  );

/** For a mistake that Commander finds by itself. It quotes the option or command that it means. */
export function usageRefusal({ code, message }: CommanderError): Refusal {
  const name = excerpt(/'(\S+?)[ ']/.exec(message)?.[1] ?? "");
  return new Refusal(
    (cli) =>
      ({
        "commander.unknownOption": cli.unknownOption(name),
        "commander.optionMissingArgument": cli.needsValue(name),
        "commander.missingArgument": cli.needsGame,
        "commander.excessArguments": cli.takesOneGame(name),
      })[code] ?? cli.seeHelp,
  );
}

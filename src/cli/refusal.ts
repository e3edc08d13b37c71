import type { Messages } from "../messages/index.ts";

/** A mistake in how the command was called, to be worded in the language that was asked for. */
export class Refusal extends Error {
  readonly wording: (messages: Messages["cli"]) => string;

  constructor(wording: Refusal["wording"]) {
    super("refused");
    this.wording = wording;
  }
}

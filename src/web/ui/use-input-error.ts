import { useState } from "preact/hooks";
import { describeProblem } from "../../messages/index.ts";
import { InputError, type Problem } from "../../rules/errors.ts";
import { text } from "../language.ts";

/** Gives the words for the latest refused input, and a function that runs an action which may refuse it. */
export function useInputError(): [error: string | null, guard: (action: () => unknown) => Promise<void>] {
  const [problem, setProblem] = useState<Problem | null>(null);
  const guard = async (action: () => unknown) => {
    setProblem(null);
    try {
      await action();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setProblem(error.problem);
    }
  };
  return [problem && describeProblem(text.value, problem), guard];
}

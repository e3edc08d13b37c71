const MOST_ANSWERS = 20_000;

/** Remembers answers by a key that decides them, so it changes how long they take and never what they are. */
export class Memo<Answer> {
  readonly #answers = new Map<string, Answer>();

  recall(key: string, workOut: () => Answer): Answer {
    const answer = this.#answers.get(key) ?? workOut();
    if (this.#answers.size >= MOST_ANSWERS) this.#answers.clear();
    this.#answers.set(key, answer);
    return answer;
  }
}

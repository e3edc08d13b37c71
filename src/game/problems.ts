// What can be wrong with a link, or with moves on a board that has unknown cards.
export {};

declare module "../rules/errors.ts" {
  interface Problems {
    "link-without-game": object;
    "link-with-two-games": object;
    "shows-unknown": { number: number };
  }
}

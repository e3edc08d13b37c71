// What can be wrong with a call of the library.
export {};

declare module "../rules/errors.ts" {
  interface Problems {
    "bad-argument": { name: string; expected: string };
  }
}

// The few standard globals used by the code that runs alike in browsers and in Node.
declare class URLSearchParams {
  constructor(init?: string | Record<string, string>);
  get(name: string): string | null;
  set(name: string, value: string): void;
  toString(): string;
  [Symbol.iterator](): Iterator<[string, string]>;
}

declare class TextEncoder {
  encode(text: string): Uint8Array;
}

declare const performance: { now(): number };

declare function structuredClone<Value>(value: Value): Value;

declare function atob(base64: string): string;

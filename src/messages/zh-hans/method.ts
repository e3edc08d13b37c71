// Stands for the type checker. The build puts the converted ../zh/method.ts in its place: see scripts/simplified.js.
export * from "../zh/method.ts";

// Stands for the type checker. The build puts the converted ../zh/index.ts in its place: see scripts/simplified.js.
export * from "../zh/index.ts";

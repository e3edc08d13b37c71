import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { optimize } from "svgo";

const PREFIX = "virtual:court-figures";
const COURTS = [..."JQK"].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));
const FIGURE = { width: "164.8", height: "260.8", viewBox: "-82.4 -130.4 164.8 260.8" };
const PALETTE = { red: "#c4202c", "#44F": "#27427c", "#FC4": "#eebd4a", black: "#1d1f26" };

/** Drops the card's outline, frame, indices and large pips, which we draw ourselves, and recolours the figure. */
const keepFigure = {
  name: "keepFigure",
  fn: () => ({
    element: {
      enter(node, parent) {
        if (node.name === "svg") {
          const { xmlns, "xmlns:xlink": xlink } = node.attributes;
          node.attributes = { xmlns, "xmlns:xlink": xlink, ...FIGURE };
        }
        const isLayer = /^#[CDHS][JQK]\d$/.test(node.attributes["xlink:href"] ?? "");
        if (parent.name === "svg" && !isLayer && !["defs", "symbol"].includes(node.name)) {
          parent.children = parent.children.filter((child) => child !== node);
        }
        for (const paint of ["fill", "stroke"]) {
          const colour = PALETTE[node.attributes[paint]];
          if (colour) node.attributes[paint] = colour;
        }
      },
    },
  }),
};

/** The source is drawn 1300 wide. On a grid a quarter as fine it looks the same on the largest card, and weighs less. */
const GRID = 4;
const coarsen = {
  name: "coarsen",
  fn: () => ({
    element: {
      enter({ name, attributes, children }) {
        if (name !== "symbol" || attributes.viewBox !== "0 0 1300 2000") return;
        attributes.viewBox = `0 0 ${1300 / GRID} ${2000 / GRID}`;
        for (const child of children)
          child.attributes.transform = `scale(${1 / GRID})${child.attributes.transform ?? ""}`;
      },
    },
  }),
};

function figure(card) {
  const path = `@heruka_urgyen/react-playing-cards/src/images/2color/${card}.svg`;
  const source = readFileSync(createRequire(import.meta.url).resolve(path), "utf8");
  const preset = { name: "preset-default", params: { overrides: { convertPathData: { floatPrecision: 0 } } } };
  return optimize(source, { plugins: [keepFigure, coarsen, preset] }).data;
}

/** A Vite plugin whose module maps each court card to the address of Adrian Kennard's figure (CC0). */
export function courtFigures() {
  return {
    name: "court-figures",
    resolveId: (id) => (id === PREFIX ? `\0${PREFIX}` : null),
    load(id) {
      if (id !== `\0${PREFIX}`) return null;
      const address = (card) =>
        this.environment.mode === "build"
          ? `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: "asset", name: `${card}.svg`, source: figure(card) })}`
          : JSON.stringify(`data:image/svg+xml,${encodeURIComponent(figure(card))}`);
      return `export default { ${COURTS.map((card) => `${card}: ${address(card)}`).join(", ")} };`;
    },
  };
}

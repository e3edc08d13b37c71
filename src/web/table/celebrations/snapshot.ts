import type { Size } from "../frame.ts";

async function drawFigure(context: CanvasRenderingContext2D, figure: SVGImageElement): Promise<void> {
  const image = Object.assign(new Image(), { src: figure.href.baseVal });
  await image.decode();
  context.drawImage(image, 0, 0, figure.width.baseVal.value, figure.height.baseVal.value);
}

function drawPath(context: CanvasRenderingContext2D, element: Element): void {
  const { fill, fillOpacity, stroke, strokeWidth } = getComputedStyle(element);
  const path = new Path2D(element.getAttribute("d") as string);
  Object.assign(context, { fillStyle: fill, globalAlpha: fillOpacity, strokeStyle: stroke });
  Object.assign(context, { lineWidth: Number.parseFloat(strokeWidth), lineCap: "round", lineJoin: "round" });
  if (fill !== "none") context.fill(path);
  if (stroke !== "none") context.stroke(path);
}

/** Copies a face from the page to a canvas, stroke by stroke, since the page's policy allows no image made by a script. */
export async function snapshot(face: SVGSVGElement, size: Size, density: number): Promise<HTMLCanvasElement> {
  const [width, height] = [Math.round(size.width * density), Math.round(size.height * density)];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const [radius, inset] = [0.075 * width, density / 2];
  const [right, bottom] = [width - inset, height - inset];
  context.moveTo(width / 2, inset);
  context.arcTo(right, inset, right, bottom, radius);
  context.arcTo(right, bottom, inset, bottom, radius);
  context.arcTo(inset, bottom, inset, inset, radius);
  context.arcTo(inset, inset, right, inset, radius);
  context.closePath();
  Object.assign(context, {
    fillStyle: getComputedStyle(face).backgroundColor,
    strokeStyle: "#555",
    lineWidth: density,
  });
  context.fill();
  context.stroke();

  const matrixOf = (element: SVGGraphicsElement) => DOMMatrix.fromMatrix(element.getScreenCTM() as DOMMatrix);
  const units = new DOMMatrix().scale(width / face.viewBox.baseVal.width);
  for (const element of face.querySelectorAll<SVGGraphicsElement>("path, image")) {
    context.save();
    if (element instanceof SVGImageElement) {
      const frame = element.ownerSVGElement as SVGSVGElement;
      const [x, y, across, down] = [frame.x, frame.y, frame.width, frame.height].map(({ baseVal }) => baseVal.value);
      context.setTransform(units);
      context.clip(new Path2D(`M${x} ${y}h${across}v${down}H${x}z`));
    }
    context.setTransform(units.multiply(matrixOf(face).inverse()).multiply(matrixOf(element)));
    if (element instanceof SVGImageElement) await drawFigure(context, element);
    else drawPath(context, element);
    context.restore();
  }
  return canvas;
}

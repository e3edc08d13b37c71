// A screenshot or photo of the other table, for the player's eyes. Nothing reads it, stores it or sends it.
import { ImageOff, ImagePlus, ZoomIn, ZoomOut } from "lucide-preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { between } from "../../table/frame.ts";
import { Button, ErrorText, IconButton } from "../../ui/controls.tsx";
import { useSession, useText } from "../context.ts";

/** As shares of the pane's width. */
const ZOOM = { least: 0.25, most: 5, step: 1.4 };
const TALL = 1.6;

export function PictureButton() {
  const { picture } = useSession().drafts;
  const picker = useRef<HTMLInputElement>(null);
  const take = (input: HTMLInputElement) => {
    picture.value = input.files?.[0] ?? picture.peek();
    input.value = "";
  };
  return (
    <>
      <Button icon={ImagePlus} action="add-picture" onClick={() => picker.current?.click()}>
        {useText().editor.picture}
      </Button>
      <input ref={picker} type="file" accept="image/*" hidden onChange={(event) => take(event.currentTarget)} />
    </>
  );
}

const spanOf = ({ touches: [one, other] }: TouchEvent) =>
  one && other ? Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) : 0;

export function Picture({ file }: { file: Blob }) {
  const words = useText().editor;
  const { picture } = useSession().drafts;
  const address = useMemo(() => URL.createObjectURL(file), [file]);
  useLayoutEffect(() => () => URL.revokeObjectURL(address), [address]);
  const [hasFailed, setFailed] = useState(false);
  const [pane, image] = [useRef<HTMLElement>(null), useRef<HTMLImageElement>(null)];
  const [zoom, span] = [useRef(1), useRef(0)];

  /** What is in the middle of the pane stays there. */
  const zoomBy = (factor: number) => {
    if (!pane.current || !image.current) return;
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = pane.current;
    const by = between(ZOOM.least, zoom.current * factor, ZOOM.most) / zoom.current;
    zoom.current *= by;
    image.current.style.width = `${100 * zoom.current}%`;
    pane.current.scrollTo(
      (scrollLeft + clientWidth / 2) * by - clientWidth / 2,
      (scrollTop + clientHeight / 2) * by - clientHeight / 2,
    );
  };
  /** A phone's screenshot is tall, and has its cards in the upper part, under the app's own bar. */
  const frame = ({ width, height }: HTMLImageElement) => {
    if (!pane.current || height < TALL * width) return;
    zoomBy(between(0.6, pane.current.clientHeight / (0.55 * height), 1));
    pane.current.scrollTo(0, 0.07 * zoom.current * height);
  };
  const pinch = (event: TouchEvent) => {
    const now = spanOf(event);
    if (now && span.current && event.type === "touchmove") {
      event.preventDefault();
      zoomBy(now / span.current);
    }
    span.current = now;
  };
  return (
    <div class="picture-pane">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
      <section ref={pane} tabIndex={0} aria-label={words.picture} onTouchStart={pinch} onTouchMove={pinch}>
        {hasFailed ? (
          <ErrorText>{words.badPicture}</ErrorText>
        ) : (
          <img
            ref={image}
            src={address}
            alt={words.yourPicture}
            onLoad={(event) => frame(event.currentTarget)}
            onError={() => setFailed(true)}
          />
        )}
      </section>
      <div class="picture-tools">
        <IconButton icon={ZoomIn} action="zoom-in" label={words.zoomIn} onClick={() => zoomBy(ZOOM.step)} />
        <IconButton icon={ZoomOut} action="zoom-out" label={words.zoomOut} onClick={() => zoomBy(1 / ZOOM.step)} />
        <IconButton
          icon={ImageOff}
          action="remove-picture"
          label={words.removePicture}
          onClick={() => {
            picture.value = null;
          }}
        />
      </div>
    </div>
  );
}

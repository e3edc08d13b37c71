import { Component, type ComponentType, type RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** The element's size in pixels, or null until it has been measured. */
export function useSize(element: RefObject<HTMLElement | null>): { width: number; height: number } | null {
  const [size, setSize] = useState<{ width: number; height: number } | null>(null);
  useLayoutEffect(() => {
    const measured = element.current as HTMLElement;
    const measure = () => {
      const { offsetWidth: width, offsetHeight: height } = measured;
      setSize((known) => (known?.width === width && known.height === height ? known : { width, height }));
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(measured);
    return () => observer.disconnect();
  }, []);
  return size;
}

/** Draws again only when a prop has changed. Preact's own is in its React layer, which changes how all events work. */
export function memo<Props extends object>(Inner: ComponentType<Props>): ComponentType<Props> {
  return class extends Component<Props> {
    override shouldComponentUpdate(next: Props): boolean {
      return (Object.keys(next) as (keyof Props)[]).some((name) => next[name] !== this.props[name]);
    }

    render() {
      return <Inner {...this.props} />;
    }
  };
}

/** Whether the element is scrolled out of sight. */
export function useIsOutOfSight(element: RefObject<HTMLElement | null>): boolean {
  const [isOut, setOut] = useState(false);
  useLayoutEffect(() => {
    const observer = new IntersectionObserver((entries) => setOut(!entries.at(-1)?.isIntersecting));
    observer.observe(element.current as HTMLElement);
    return () => observer.disconnect();
  }, []);
  return isOut;
}

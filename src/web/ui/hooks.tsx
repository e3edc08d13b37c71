import { Component, type ComponentType, type RefObject, type VNode } from "preact";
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

const differ = <Props extends object>(a: Props, b: Props) => {
  for (const name in a) if (a[name] !== b[name]) return true;
  return false;
};

/** Draws again only when a prop has changed. Preact's own is in its React layer, which changes how all events work. */
export function memo<Props extends object>(Inner: ComponentType<Props>): ComponentType<Props> {
  return class extends Component<Props> {
    override shouldComponentUpdate(next: Props): boolean {
      return differ(next, this.props);
    }

    render() {
      return <Inner {...this.props} />;
    }
  };
}

/** Like `memo`, for the items of a long list: it spares each of them a component, which is most of the cost. */
export function useItems<Props extends object>(draw: (props: Props) => VNode) {
  const [drawn] = useState(() => new Map<string, { props: Props; item: VNode }>());
  return (key: string, props: Props): VNode => {
    let last = drawn.get(key);
    if (!last || differ(props, last.props)) last = { props, item: draw(props) };
    drawn.set(key, last);
    return last.item;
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

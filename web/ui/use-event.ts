import { useLayoutEffect, useRef } from "preact/hooks";

type Events = WindowEventMap & DocumentEventMap;

/** Listens on the window, always with the handler of the latest render. */
export function useEvent<Type extends keyof Events>(type: Type, handler: (event: Events[Type]) => void): void {
  const latest = useRef(handler);
  latest.current = handler;
  useLayoutEffect(() => {
    const listener = (event: Event): void => latest.current(event as Events[Type]);
    addEventListener(type, listener);
    return () => removeEventListener(type, listener);
  }, [type]);
}

import type { ComponentChildren, JSX } from "preact";
import type { WorkState } from "../work/use-worker.js";
import { Button } from "./controls.js";
import { Icon } from "./icon.js";
import { sentence } from "./words.js";

interface NoticeProps {
  readonly text: string;
  readonly problem?: boolean;
  readonly onClose?: () => void;
  /** What can be done about it. */
  readonly children?: ComponentChildren;
}

export function Notice({ text, problem, onClose, children }: NoticeProps): JSX.Element {
  return (
    <div class={`notice ${problem ? "is-problem" : ""}`} role={problem ? "alert" : "status"}>
      {problem && <Icon name="alert" />}
      <p>{text}</p>
      {children}
      {onClose && <Button look="icon" icon="close" label="Dismiss" onClick={onClose} />}
    </div>
  );
}

/** A worker's job in hand, with the button that cancels it, or why the last one failed. */
export function WorkNotice({ state, onCancel }: { state: WorkState; onCancel: () => void }): JSX.Element | null {
  if (state.error) return <Notice problem text={sentence(state.error)} onClose={onCancel} />;
  if (!state.doing) return null;
  return (
    <div class="notice is-busy" role="status">
      <span class="spinner" />
      <p>{state.doing}…</p>
      <Button look="quiet" label="Cancel" onClick={onCancel} />
    </div>
  );
}

import type { ComponentChildren } from "preact";
import { useAction } from "../hooks/use-action.ts";
import { Icon, type IconName } from "./icon.tsx";
import { showToast } from "./toast.tsx";

interface Props {
  look?: "primary" | "danger" | "quiet" | "icon";
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  class?: string;
  disabled?: boolean;
  /** Without it, the button submits its form. Until a promise settles it cannot be pressed again. */
  onPress?(): unknown;
  children?: ComponentChildren;
}

export function Button({ look, icon, label, class: extra = "", disabled = false, onPress, children }: Props) {
  const { run, isBusy } = useAction(({ message }) => showToast(message));
  // By the second click of a double click, another button may stand in this one's place. Arrows stay where they are.
  const isStray = ({ detail }: MouseEvent) => detail > 1 && icon !== "left" && icon !== "right";
  return (
    <button
      type={onPress ? "button" : "submit"}
      class={`button ${extra}`}
      data-look={look}
      aria-label={label}
      title={label}
      // Unlike `disabled`, this keeps the keyboard's focus.
      aria-disabled={disabled || isBusy}
      onClick={(event) => (disabled || isStray(event) ? event.preventDefault() : onPress && run(onPress))}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

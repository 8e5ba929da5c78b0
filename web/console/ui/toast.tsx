import { useStore } from "../hooks/use-store.ts";
import { Store } from "../session/store.ts";

const SHOWN_MS = 6_000;
const toast = new Store("");
let timer: ReturnType<typeof setTimeout> | undefined;

export function showToast(text: string): void {
  clearTimeout(timer);
  toast.set(text);
  timer = setTimeout(() => toast.set(""), SHOWN_MS);
}

export function Toasts() {
  const text = useStore(toast);
  return (
    <div class="toasts" role="status">
      {text && <p class="toast">{text}</p>}
    </div>
  );
}

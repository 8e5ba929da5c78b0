import { useState } from "preact/hooks";
import type { Message, Receipt } from "saydo/client";
import type { Strings } from "../strings.ts";
import { Icon } from "./icon.tsx";

const ICONS = { tool: "records", customer: "person", flow: "sum" } as const;

interface Props {
  message: Message;
  start: number;
  end: number;
  strings: Strings;
}

/** A stretch of a message's text, in which each figure opens its receipt. */
export function Passage({ message: { text, receipts }, start, end, strings }: Props) {
  const [opened, setOpened] = useState<Receipt>();
  const figures = receipts.filter((receipt) => receipt.start >= start && receipt.end <= end);

  function figure(receipt: Receipt) {
    const toggle = () => setOpened(receipt === opened ? undefined : receipt);
    return (
      // biome-ignore lint/a11y/useSemanticElements: a button element cannot wrap within a line of text
      <span
        class="figure"
        role="button"
        tabIndex={0}
        title={strings.showSource}
        aria-expanded={receipt === opened}
        onClick={toggle}
        onKeyDown={(event) => {
          if (event.key !== "Enter" && event.key !== " ") return;
          event.preventDefault();
          toggle();
        }}
      >
        {text.slice(receipt.start, receipt.end)}
      </span>
    );
  }

  /** The text before a figure, or after the last. The line breaks around the stretch only set it apart. */
  function before(index: number): string {
    const between = text.slice(figures[index - 1]?.end ?? start, figures[index]?.start ?? end);
    const led = index === 0 ? between.trimStart() : between;
    return index === figures.length ? led.trimEnd() : led;
  }

  return (
    <>
      <p dir="auto">
        {figures.map((receipt, index) => [before(index), figure(receipt)])}
        {before(figures.length)}
      </p>
      {opened && (
        <div key={opened.start} class="receipt" role="note">
          <Icon name={ICONS[opened.source]} />
          <div>
            <b>{opened.text}</b>
            {strings.sources[opened.source]}
          </div>
        </div>
      )}
    </>
  );
}

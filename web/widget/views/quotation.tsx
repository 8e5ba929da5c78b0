import type { Message } from "saydo/client";
import type { Strings } from "../strings.ts";
import { Icon } from "./icon.tsx";
import { Passage } from "./passage.tsx";

export type Citation = NonNullable<Message["citations"]>[number];

/** Where the quoted words end: before "(Source: Title)" in any language. Text that is worded otherwise stays whole. */
function endOfQuote(text: string, { start, end, title }: Citation): number {
  const ending = `: ${title})`;
  if (!text.endsWith(ending, end)) return end;
  const colon = end - ending.length;
  const bracket = text.lastIndexOf("(", colon);
  return bracket > start && /^\p{L}+$/u.test(text.slice(bracket + 1, colon)) ? bracket : end;
}

const isWebAddress = (url: string) => /^https?:\/\//i.test(url) && URL.canParse(url);

/** A passage from the author's pages, above the name of its page. */
export function Quotation({ message, citation, strings }: { message: Message; citation: Citation; strings: Strings }) {
  const { start, title, heading, url } = citation;
  const source = <cite>{heading && heading !== title ? `${title} › ${heading}` : title}</cite>;
  return (
    <>
      <Passage message={message} start={start} end={endOfQuote(message.text, citation)} strings={strings} />
      <p class="citation">
        <Icon name="page" />
        <span>
          {`${strings.citation}: `}
          {url && isWebAddress(url) ? (
            <a href={url} target="_blank" rel="noreferrer" title={strings.newTab}>
              {source}
              <Icon name="outward" />
            </a>
          ) : (
            source
          )}
        </span>
      </p>
    </>
  );
}

import type { InboxEntry } from "saydo/client";
import { Avatar, Badge } from "../ui/badge.tsx";
import { age, customerName } from "../ui/format.ts";
import { Time } from "../ui/time.tsx";

export function Entry({ entry, href, isOpen }: { entry: InboxEntry; href: string; isOpen: boolean }) {
  return (
    <li>
      <a class="entry" href={href} aria-current={isOpen}>
        <Avatar name={entry.customer} seed={entry.customer ?? entry.id} />
        <div class="grow">
          <div class="row">
            <strong class="grow clip">{customerName(entry.id, entry.customer)}</strong>
            <Time at={entry.updatedAt} format={age} />
          </div>
          <p class="clip" dir="auto">
            {entry.preview}
          </p>
          <Badges {...entry} />
        </div>
      </a>
    </li>
  );
}

function Badges({
  closed,
  owner,
  operator,
  needsReview,
  approvals,
  unknownWrites,
  followUpDueAt,
  overdue,
  rating,
}: InboxEntry) {
  return (
    <div class="wrap">
      {closed && <Badge>Closed</Badge>}
      {!closed && owner === "waiting" && (
        <Badge tone="amber" icon="clock">
          Waiting
        </Badge>
      )}
      {operator && (
        <Badge tone="blue" icon="person">
          {operator}
        </Badge>
      )}
      {approvals > 0 && <Badge tone="violet">Approval</Badge>}
      {unknownWrites > 0 && <Badge tone="red">Unknown write</Badge>}
      {followUpDueAt !== null && (
        <Badge tone={overdue ? "red" : "green"}>{overdue ? "Follow-up overdue" : "Follow-up"}</Badge>
      )}
      {needsReview && (
        <Badge tone="violet" icon="shield">
          Review
        </Badge>
      )}
      {rating !== null && <Badge icon="star">{rating} of 5</Badge>}
    </div>
  );
}

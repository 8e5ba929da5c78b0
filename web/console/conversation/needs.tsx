import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useWorkspace } from "../session/workspace.ts";
import type { Tone } from "../ui/badge.tsx";
import { Button } from "../ui/button.tsx";
import { inWords } from "../ui/format.ts";
import { Icon, type IconName } from "../ui/icon.tsx";
import { Facts, Section } from "../ui/section.tsx";
import { Time } from "../ui/time.tsx";
import { factsOf } from "../ui/values.ts";
import { SettleDialog, type UnknownWrite } from "./settle-dialog.tsx";
import type { Subject } from "./subject.ts";

function Callout(props: { tone: Tone; icon: IconName; title: string; children: ComponentChildren }) {
  return (
    <div class="callout stack" data-tone={props.tone}>
      <strong class="row">
        <Icon name={props.icon} />
        {props.title}
      </strong>
      {props.children}
    </div>
  );
}

export const needsPerson = ({ state, needsReview }: Subject["detail"]): boolean =>
  needsReview || state.approvals.length > 0 || state.unknownWrites.length > 0 || state.followUp !== null;

/** What only a person can do for this conversation. */
export function Needs({ detail, conversation }: Subject) {
  const workspace = useWorkspace();
  const [settling, setSettling] = useState<UnknownWrite>();
  const { approvals, unknownWrites, followUp } = detail.state;
  if (!needsPerson(detail)) return null;

  return (
    <Section title="Needs a person">
      {approvals.map(({ id, calls }) => (
        <Callout key={id} tone="violet" icon="shield" title="Waits for approval">
          {calls.map(({ action, input }, index) => (
            <Facts key={index} facts={[["Action", inWords(action)], ...factsOf(input)]} />
          ))}
          <div class="row">
            <Button look="primary" onPress={() => workspace.change(conversation.decide(id, true))}>
              Approve
            </Button>
            <Button look="danger" onPress={() => workspace.change(conversation.decide(id, false))}>
              Refuse
            </Button>
          </div>
        </Callout>
      ))}
      {unknownWrites.map((write) => (
        <Callout key={write.call} tone="red" icon="alert" title="Did this go through?">
          <Facts facts={[["Action", inWords(write.action)], ...factsOf(write.input)]} />
          <Button onPress={() => setSettling(write)}>Settle…</Button>
        </Callout>
      ))}
      {followUp && (
        <Callout
          tone={followUp.overdue ? "red" : "green"}
          icon="clock"
          title={followUp.overdue ? "Follow-up overdue" : "Follow-up promised"}
        >
          <Facts
            facts={[
              ["Contact", followUp.contact],
              ["Due", <Time key="due" at={followUp.dueAt} />],
            ]}
          />
          <Button onPress={() => workspace.change(conversation.markFollowUpDone())}>Mark as done</Button>
        </Callout>
      )}
      {detail.needsReview && (
        <Callout tone="violet" icon="shield" title="Needs review">
          <p>The conversation went on, but a person should read it. Its turns say why.</p>
          <Button onPress={() => workspace.change(conversation.markReviewed())}>Mark as reviewed</Button>
        </Callout>
      )}
      {settling && (
        <SettleDialog
          write={settling}
          onSettle={(settlement) => workspace.change(conversation.settle(settling.call, settlement))}
          onClose={() => setSettling(undefined)}
        />
      )}
    </Section>
  );
}

import type { Agent } from "../agent/agent.ts";
import { catalogsOf } from "../agent/catalogs-of.ts";
import type { Dependencies } from "../conversation/conversation.ts";
import type { Head } from "../conversation/store.ts";
import { budgetFromEnvironment } from "../models/from-environment.ts";
import { D1Recipes } from "../storage/shared/recipes.ts";
import { sharedData } from "../storage/shared/shared-data.ts";
import type { Alarm } from "./alarm.ts";
import type { ObjectEnvironment } from "./environment.ts";
import type { Files } from "./files.ts";
import { logOf } from "./log.ts";
import { modelSupply } from "./model-supply.ts";
import { claimsToBeLocal, limitOf, reportDelayMsOf, type Settings } from "./settings.ts";
import { sendFrame } from "./sockets.ts";
import { turnLine } from "./turn-line.ts";
import { isUrgent, URGENT_MS } from "./urgency.ts";

interface Home {
  ctx: DurableObjectState;
  env: ObjectEnvironment;
  alarm: Alarm;
  settings: Settings;
  files: Files;
}

/** What a conversation has around it in a Durable Object. */
export function dependenciesOf(agent: Agent, { ctx, env, alarm, settings, files }: Home): Dependencies {
  const { db, catalogCache, knowledge, memory, phrasebook } = sharedData(env.DB);
  const catalogs = catalogCache.reader();
  const recipes = new D1Recipes(db);
  const supply = modelSupply(agent, env, settings);
  const log = logOf(settings, env);
  const reportDelayMs = reportDelayMsOf(env);

  /** What a turn would read one after another is read side by side, while its message is understood. */
  function prefetch({ info, state }: Head): void {
    for (const catalog of catalogsOf(agent)) if (!catalog.items) catalogs.prefetch(catalog);
    if (supply.hasModels) void phrasebook.prefetch(agent.name, state.locale ?? info.locale);
  }
  return {
    agent,
    catalogs,
    knowledge,
    memory,
    phrasebook,
    recipes,
    env: env as unknown as Cloudflare.Env,
    now: () => Date.now(),
    get models() {
      return supply.current();
    },
    monitoring: supply.monitoring,
    budgetMs: budgetFromEnvironment(env),
    messagesPerMinute: limitOf("messagesPerMinute", settings, claimsToBeLocal(env)),
    findFile: (id, sender) => files.find(id, sender),
    hasWebhooks: Boolean(env.WEBHOOK_URL),
    onProgress: (progress) => sendFrame(ctx.getWebSockets(), { type: "progress", ...progress }),
    onChange(change) {
      const { message, record, outbox = [], before, head, isNews, wakeAt } = change;
      const watchers = ctx.getWebSockets("/operator");
      const reportAt = Date.now() + (watchers.length > 0 || isUrgent(change) ? URGENT_MS : reportDelayMs);
      // Setting the alarm is billed as a row, so a later change leaves it as it is.
      alarm.ringBy(isNews ? Math.min(reportAt, wakeAt ?? Number.POSITIVE_INFINITY) : wakeAt);
      if (message?.incoming) prefetch(head);
      for (const item of outbox) if (item.type === "phrase") phrasebook.remember(item.phrase);
      for (const item of outbox) if (item.type === "memory") memory.remember(item.entry);
      for (const item of outbox) if (item.type === "recipe") recipes.remember(item.recipe);
      const messages = message ? [message.message] : [];
      if (message || head.control.owner !== before.control.owner)
        sendFrame(ctx.getWebSockets(), { type: "messages", messages, owner: head.control.owner });
      if (isNews && !message) sendFrame(watchers, { type: "changed" });
      if (record?.trace) log(turnLine(head, record.trace));
    },
  };
}

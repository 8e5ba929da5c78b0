import axe from "axe-core";

export async function seriousViolations(page, scope = "saydo-chat") {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate((scope) => window.axe.run(scope), scope);
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

export const hasFocus = (locator) => locator.evaluate((element) => element.matches(":focus"));

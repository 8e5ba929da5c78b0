export * from "#code/skills/browse/index";

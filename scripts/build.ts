// Builds what the Worker serves as static files.
import { cp, mkdir } from "node:fs/promises";
import { build } from "esbuild";

const PUBLIC = "dist/public";

await mkdir(PUBLIC, { recursive: true });
await cp("examples/shop/public", PUBLIC, { recursive: true });
await build({
  entryPoints: { widget: "web/widget/main.tsx" },
  outdir: PUBLIC,
  bundle: true,
  minify: true,
  target: "es2022",
});

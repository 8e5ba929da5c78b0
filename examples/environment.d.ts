declare namespace Cloudflare {
  interface Env {
    DB: D1Database;
    EXAMPLES: D1Database;
  }
}

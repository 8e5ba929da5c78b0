// A Worker that runs the statements of d1-client.ts on its own D1 bindings. Plain JavaScript: it is loaded unbundled.

function run(env, { binding, constraint, method, statements, args }) {
  const db = constraint === undefined ? env[binding] : env[binding].withSession(constraint);
  if (method === "exec") return db.exec(...args);
  const prepared = statements.map(({ sql, values }) => db.prepare(sql).bind(...values));
  return method === "batch" ? db.batch(prepared) : prepared[0][method](...args);
}

export default {
  fetch(request, env) {
    if (new URL(request.url).pathname !== `/${env.SAYDO_HOST_SECRET}`) return new Response(null, { status: 404 });
    const [webSocket, server] = Object.values(new WebSocketPair());
    server.accept();
    server.addEventListener("message", async ({ data }) => {
      const { id, call } = JSON.parse(data);
      try {
        server.send(JSON.stringify({ id, result: await run(env, call) }));
      } catch (error) {
        server.send(JSON.stringify({ id, error: error.message, cause: error.cause?.message }));
      }
    });
    return new Response(null, { status: 101, webSocket });
  },
};

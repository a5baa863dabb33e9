import { once } from 'node:events';
import { createServer } from 'node:http';

/** Serves on the loopback address. `answer` gives a path's body and type, or nothing. */
export async function serve(answer) {
  const requests = [];
  const server = createServer(async ({ url }, reply) => {
    const path = decodeURIComponent(new URL(url, 'http://localhost').pathname);
    requests.push(path);
    const { body, type = 'application/octet-stream' } = (await answer(path)) ?? {};
    reply.writeHead(body === undefined ? 404 : 200, { 'Content-Type': type }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    requests,
    close: () => server.close().closeAllConnections(),
  };
}

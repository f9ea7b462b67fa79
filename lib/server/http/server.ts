import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import type { default as next, NextConfig } from "next";
import type NextServer from "next/dist/server/next-server";
import { join } from "pathe";
import sirv from "sirv";
import { UserError } from "@/lib/i18n/user-error";
import { getErrorCode } from "../errors";
import { setServerRuntime, type ServerRuntime } from "../runtime";
import { authorizeRequest, YEAR_SECONDS } from "./authorize";
import type { OneTimeCode } from "./one-time-code";

const HOST = "127.0.0.1";
const DEFAULT_PORT = 18700;

export interface ServerOptions {
  /** The built application's directory, or the project root when `isDev` is true. */
  appDirectory: string;
  isDev: boolean;
  port?: number;
  oneTimeCode: OneTimeCode;
}

/** Starts the dashboard on loopback and resolves to its URL once it can handle requests. */
export async function startServer(runtime: ServerRuntime, options: ServerOptions): Promise<string> {
  setServerRuntime(runtime);
  const server = createServer();
  const port = await listenOnPort(server, options.port);
  const application = loadApplication(options, server, port);
  const serveStatic = createStaticFileHandler(options);
  server.on("request", (request: IncomingMessage, response: ServerResponse) => {
    if (!authorizeRequest(request, response, runtime, options.oneTimeCode, options.isDev)) return;
    if (request.url === "/revision") {
      response
        .writeHead(200, { "cache-control": "no-store", "content-type": "text/plain" })
        .end(String(runtime.revision));
    } else serveStatic(request, response, () => void application.then((handle) => handle(request, response)));
  });
  await application;
  return `http://${HOST}:${port}/?token=${runtime.token}`;
}

/** Serves the Brotli files that the build produced, so that no request pays for compression. */
function createStaticFileHandler({ appDirectory, isDev }: ServerOptions) {
  return sirv(join(appDirectory, "public"), {
    brotli: true,
    immutable: true,
    maxAge: YEAR_SECONDS,
    extensions: [],
    dev: isDev,
  });
}

async function listenOnPort(server: Server, requestedPort: number | undefined): Promise<number> {
  try {
    await once(server.listen(requestedPort ?? DEFAULT_PORT, HOST), "listening");
  } catch (error) {
    if (requestedPort === undefined) return listenOnPort(server, 0);
    const isInUse = getErrorCode(error) === "EADDRINUSE";
    throw new UserError({
      en: `Port ${requestedPort} is ${isInUse ? "in use" : "not available"}. Choose another, or leave out --port.`,
      zh: `端口 ${requestedPort} ${isInUse ? "已被占用" : "不可用"}。请换一个，或去掉 --port。`,
    });
  }
  return (server.address() as AddressInfo).port;
}

async function loadApplication({ appDirectory: dir, isDev }: ServerOptions, httpServer: Server, port: number) {
  Object.assign(process.env, { NODE_ENV: isDev ? "development" : "production", NEXT_TELEMETRY_DISABLED: "1" });
  const requireFromApp = createRequire(join(dir, "package.json"));
  if (isDev) {
    const application = (requireFromApp("next") as typeof next)({ dev: true, dir, hostname: HOST, port, httpServer });
    await application.prepare();
    return application.getRequestHandler();
  }
  // Only Next's renderer is loaded. Its router server would add start-up time, memory and a banner, and no route needs
  // it. `next/dist/server/next-server` is private and can change in any release, so package.json pins `next` exactly.
  const { config: conf } = requireFromApp("./.next/required-server-files.json") as { config: NextConfig };
  const { default: Renderer } = requireFromApp("next/dist/server/next-server") as { default: typeof NextServer };
  const renderer = new Renderer({ dir, conf, hostname: HOST, port, customServer: false });
  await renderer.prepare();
  return renderer.getRequestHandler();
}

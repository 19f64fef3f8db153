import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { HanoiError } from "../../engine/core/error.js";
import { countOption } from "../../engine/notation/options.js";
import { defineCommand } from "../command.js";
import { codeOf, fs } from "../input/node.js";
import { packageFile } from "../input/package.js";
import { note, print } from "../output/output.js";

const LOOPBACK = "127.0.0.1";
/** A browser keeps saved games by address, so the port is the same each time. Édouard Lucas's year. */
const USUAL_PORT = 18830;
const PORTS_TO_TRY = 20;
const PORT_FAULTS: Readonly<Record<string, string>> = {
  EADDRINUSE: "is already in use",
  ERR_SOCKET_BAD_PORT: "is not from 0 to 65,535",
};

export const define = defineCommand({
  options: {
    port: countOption("the port", `0 takes any free port (default: ${USUAL_PORT}, or the next that is free)`),
    open: { isOnByDefault: true, help: "only print the address" },
  },
  examples: ["hanoi web", "hanoi web --port 8080 --no-open"],
  async run(flags) {
    const ports =
      flags.port === undefined
        ? Array.from({ length: PORTS_TO_TRY }, (_, index) => USUAL_PORT + index)
        : [Number(flags.port)];
    const address = `http://${LOOPBACK}:${await listen(appServer(), ports)}/`;
    print(address);
    note("The game is at this address, for this computer only. Ctrl-C stops it.");
    if (flags.open) await openBrowser(address);
  },
});

function appServer(): Server {
  const folder = fileURLToPath(packageFile("dist/app/"));
  if (!fs.existsSync(`${folder}index.html`)) {
    throw new HanoiError("BAD_INPUT", "The web app is missing from this copy of hanoi-kit; run `npm run build` in it.");
  }
  // sirv lists the folder once and answers from that list, so no request ever becomes a path.
  const serveFile = sirv(folder, { etag: true });
  return createServer((request, response) => {
    response.setHeader("Cache-Control", "no-cache").setHeader("X-Content-Type-Options", "nosniff");
    // Nothing here is worth a partial download, and sirv throws on a backward range.
    delete request.headers.range;
    if (request.method === "GET" || request.method === "HEAD") serveFile(request, response);
    else response.writeHead(405, { Allow: "GET, HEAD" }).end();
  });
}

/** Listens on the first of these ports that is free, and gives its number. */
async function listen(server: Server, [port, ...others]: readonly number[]): Promise<number> {
  try {
    await once(server.listen(port, LOOPBACK), "listening");
    return (server.address() as AddressInfo).port;
  } catch (error) {
    if (codeOf(error) === "EADDRINUSE" && others.length > 0) return listen(server, others);
    const cause = PORT_FAULTS[codeOf(error)] ?? `cannot be used (${(error as Error).message})`;
    throw new HanoiError(
      "BAD_INPUT",
      `Port ${port} ${cause}; choose another with --port, or any free one with --port 0.`,
    );
  }
}

async function openBrowser(address: string): Promise<void> {
  const complain = (): void => note("No browser could be opened; open the address in one yourself.");
  try {
    const { default: open } = await import("open");
    (await open(address)).once("error", complain).once("exit", (status) => status && complain());
  } catch {
    complain();
  }
}

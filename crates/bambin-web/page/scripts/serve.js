// Serves dist/ to this computer. The `esbuild` command would stop where there is no terminal.

import { log } from "node:console";
import { context } from "esbuild";

const host = "127.0.0.1";
const { port } = await (await context({})).serve({ servedir: "dist", host, port: 8000 });
log(`Bambin is at http://${host}:${port}`);

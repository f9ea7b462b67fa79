// Serves the sources with hot reloading. Accepts the same arguments as `openclaw-panorama`.
import { buildCommandLine } from "./build-cli.js";
import { ROOT } from "./project.js";

await buildCommandLine();
process.env.PANORAMA_DEV_FOLDER = ROOT;
await import("../bin/openclaw-panorama.js");

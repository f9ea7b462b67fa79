// Installs the real OpenClaw releases, then runs the given command, on Linux in a loopback-only network namespace.
import { spawnSync } from "node:child_process";
import { installRealOpenClaw } from "./real-openclaw.js";

installRealOpenClaw();

const unshare = [
  "unshare",
  process.getuid?.() === 0 ? "-n" : "-rn",
  "sh",
  "-c",
  'ip link set lo up && exec "$@"',
  "sh",
];
const [command, ...args] = [...(process.platform === "linux" ? unshare : []), ...process.argv.slice(2)];
const { status, error } = spawnSync(command, args, { stdio: "inherit" });
if (error) throw error;
process.exitCode = status ?? 1;

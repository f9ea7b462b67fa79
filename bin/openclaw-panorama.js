#!/usr/bin/env node
import { runCli } from "../dist/cli/main.js";

await runCli(new URL("../dist/", import.meta.url));

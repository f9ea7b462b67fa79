// Preloaded into the server process. Kills it just before a save replaces file number `KILL_AT_FILE`, counted from 1.
import { interceptWrites, killCurrentProcess } from "./write-interceptor.js";

let renameCount = 0;
interceptWrites((_, name, args) => {
  const isCommitRename = name === "renameSync" && args[0].endsWith(".panorama-tmp");
  if (isCommitRename && ++renameCount === Number(process.env.KILL_AT_FILE)) killCurrentProcess(name, args);
});

import { fileURLToPath } from "node:url";
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { LOCALES } from "@/lib/i18n/localized-text";
import { extractVersion } from "@/lib/openclaw/releases";
import { describeError, isExpectedError } from "@/lib/server/errors";
import packageJson from "@/package.json";
import { EXIT, printLine, t, UsageError } from "./terminal";

function parsePort(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError(t({ en: "A port is a number up to 65535.", zh: "端口应是不超过 65535 的数字。" }));
}

function parseVersion(text: string): string {
  const version = extractVersion(text.replace(/^v/i, ""));
  if (version) return version;
  throw new InvalidArgumentError(t({ en: "A version looks like 2026.9.6.", zh: "版本号的格式形如 2026.9.6。" }));
}

/** Each command's module is imported on demand, to keep start-up time low. */
function createProgram(distDirectory: string): Command {
  const program = new Command(packageJson.name)
    .description(t({ en: "See, edit and understand an OpenClaw installation.", zh: "查看、编辑并读懂你的 OpenClaw。" }))
    .version(packageJson.version)
    .exitOverride()
    .configureHelp({ showGlobalOptions: true })
    .option("--state-dir <dir>", t({ en: "the state folder", zh: "状态目录" }))
    .option("--profile <name>", t({ en: "use ~/.openclaw-<name>", zh: "使用 ~/.openclaw-<name>" }))
    .option(
      "--openclaw-version <version>",
      t({ en: "use the bundled rules of this version", zh: "按内置的该版本规则判断，不询问已安装的程序" }),
      parseVersion,
    );

  program
    .command("serve", { isDefault: true })
    .description(t({ en: "open the dashboard (the default)", zh: "打开配置全景图（默认命令）" }))
    .option("--port <number>", t({ en: "listen on this port", zh: "监听这个端口" }), parsePort)
    .option("--no-open", t({ en: "do not open a browser", zh: "不自动打开浏览器" }))
    .option("--demo", t({ en: "use a temporary sample installation", zh: "使用临时的示例环境" }))
    .option("--read-only", t({ en: "never write a file or reveal a secret", zh: "禁止写入文件和查看密钥" }))
    .option("--walkthrough <file>", t({ en: "a team's own steps, in Markdown", zh: "团队自己的导览步骤（Markdown）" }))
    .allowExcessArguments()
    .action(async (_, command: Command) => {
      const [unknownCommand] = command.args;
      if (unknownCommand !== undefined)
        throw new UsageError({
          en: `There is no command "${unknownCommand}". See --help.`,
          zh: `没有“${unknownCommand}”这个命令，请查看 --help。`,
        });
      await (await import("./serve")).runServeCommand(command.optsWithGlobals(), distDirectory);
    });

  program
    .command("check [targets...]")
    .description(t({ en: "report problems in state folders or config files", zh: "检查状态目录或配置文件" }))
    .option("--json", t({ en: "print JSON", zh: "输出 JSON" }))
    .option("--fix", t({ en: "apply the clear fixes", zh: "修复改法明确的问题" }))
    .action(async (targets: string[], _, command: Command) =>
      (await import("./check")).runCheckCommand(targets, command.optsWithGlobals()),
    );

  program
    .command("set <path> <value>")
    .description(t({ en: "change one setting; the value is JSON5", zh: "修改一项设置，值用 JSON5 书写" }))
    .action(async (path: string, value: string) => (await import("./edit")).runSetCommand(path, value, program.opts()));

  program
    .command("unset <path>")
    .description(t({ en: "remove one setting", zh: "删除一项设置" }))
    .action(async (path: string) => (await import("./edit")).runUnsetCommand(path, program.opts()));

  program
    .command("inspect")
    .description(t({ en: "show what each agent gets", zh: "查看每个 agent 实际生效的配置" }))
    .option("--json", t({ en: "print JSON", zh: "输出 JSON" }))
    .option("--reveal", t({ en: "print secrets unmasked", zh: "输出密钥原文，不做掩码" }))
    .action(async (_, command: Command) => (await import("./inspect")).runInspectCommand(command.optsWithGlobals()));

  program
    .command("export <file.html>")
    .description(
      t({ en: "write the panorama as one page that is safe to send", zh: "把全景图导出为可放心分享的单个网页" }),
    )
    .addOption(new Option("--lang <language>", t({ en: "the page's language", zh: "页面语言" })).choices(LOCALES))
    .option("--agent <id>", t({ en: "the agent to show", zh: "要展示的 agent" }))
    .option("--walkthrough <file>", t({ en: "include a team's own steps", zh: "一并导出团队自己的导览步骤" }))
    .action(async (file: string, _, command: Command) =>
      (await import("./export")).runExportCommand(file, command.optsWithGlobals(), distDirectory),
    );

  return program;
}

export async function runCli(dist: URL): Promise<void> {
  try {
    await createProgram(fileURLToPath(dist)).parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) return void (process.exitCode = error.exitCode && EXIT.misuse);
    if (!isExpectedError(error)) throw error;
    printLine(t(describeError(error)), process.stderr);
    process.exitCode = error instanceof UsageError ? EXIT.misuse : EXIT.failed;
  }
}

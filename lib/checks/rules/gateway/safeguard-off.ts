import { suggestSetValue } from "@/lib/checks/suggestions";
import { visitLeaves, type JsonPath } from "@/lib/formats/json-path";
import { defineConfigRule } from "../../config-rule";

// Matches OpenClaw's naming convention for options that disable a security check.
const UNSAFE_OPTION_PATTERN = /^(?:dangerously[A-Z]|allowInsecureAuth$|allowUnsafeExternalContent$)/;

export const safeguardOff = defineConfigRule({
  id: "safeguard-off",
  title: { en: "A safeguard is switched off", zh: "安全防护被关闭" },
  description: {
    en: "A setting that OpenClaw itself names dangerous or insecure is on. These tend to outlive the problem they solved.",
    zh: "开启了 OpenClaw 自己标为危险或不安全的设置。这类设置往往在问题解决后忘了关。",
  },
  check(config) {
    const unsafePaths: JsonPath[] = [];
    visitLeaves(
      config,
      (value, path) => value === true && UNSAFE_OPTION_PATTERN.test(String(path.at(-1))) && unsafePaths.push(path),
    );
    return unsafePaths.map((path) => ({
      messageId: "unsafeOption",
      data: {},
      severity: "warning",
      path,
      message: {
        en: `${path.at(-1)} switches off one of OpenClaw's safeguards. Turn it off again unless you still need it.`,
        zh: `${path.at(-1)} 会让 OpenClaw 的一项安全防护失效。如果已不再需要，请关闭这个选项。`,
      },
      fix: suggestSetValue(path, false),
    }));
  },
});

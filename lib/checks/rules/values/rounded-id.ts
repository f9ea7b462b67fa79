import { createSetChange } from "@/lib/formats/change";
import { visitLeaves, type JsonPath } from "@/lib/formats/json-path";
import { getValueSourceText } from "@/lib/resolve/config/source-location";
import { getSchemaAtPath, matchesSchemaType } from "@/lib/schema/walk";
import { defineConfigRule } from "../../config-rule";

export const roundedId = defineConfigRule({
  id: "rounded-id",
  title: { en: "An ID too long for a number", zh: "ID 太长，不能写成数字" },
  description: {
    en: "A number keeps about 16 digits. A longer ID without quotes is rounded, and becomes somebody else's.",
    zh: "数字只能保留约 16 位。更长的 ID 不加引号就会被舍入，变成另一个 ID。",
  },
  *check(config, installation) {
    const paths: JsonPath[] = [];
    visitLeaves(config, (value, path) => Number.isInteger(value) && !Number.isSafeInteger(value) && paths.push(path));
    for (const path of paths) {
      const schema = getSchemaAtPath(installation.schema, path, config);
      const digits = getValueSourceText(installation, path);
      const acceptsString = !schema || (schema.anyOf ?? [schema]).some((branch) => matchesSchemaType(branch, digits));
      if (!acceptsString || !/^-?\d+$/.test(digits)) continue;
      // If a program rewrote the file, `digits` is already rounded, and quoting it would hide the data loss.
      const isIntact = digits !== String(Number(digits));
      const advice = isIntact
        ? { en: "Put it in quotes.", zh: "请给它加上引号。" }
        : {
            en: "It may have been rounded already: look it up again, and put it in quotes.",
            zh: "它可能已经被舍入过了：请重新查一次，再加上引号。",
          };
      yield {
        messageId: "unsafeInteger",
        data: {},
        severity: schema?.type || schema?.anyOf ? "error" : "warning",
        path,
        message: {
          en: `This ID is too long for a number, so its last digits change and it will not match. ${advice.en}`,
          zh: `这个 ID 太长，写成数字时末尾几位会变，结果匹配不上。${advice.zh}`,
        },
        fix: {
          label: { en: "Put it in quotes", zh: "加上引号" },
          changes: [createSetChange(path, digits)],
          isAutoFixable: isIntact,
        },
      };
    }
  },
});

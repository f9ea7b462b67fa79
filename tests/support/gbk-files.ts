import type { TestFiles } from "./home";

/** The GBK encoding of "配置". The bytes of neither character are valid UTF-8. */
const GBK_TEXT = Buffer.from([0xc5, 0xe4, 0xd6, 0xc3]);

const embedGbk = (prefix: string, suffix: string): Buffer =>
  Buffer.concat([Buffer.from(prefix), GBK_TEXT, Buffer.from(suffix)]);

/** The files of an installation in the format that Notepad writes on Chinese Windows: GBK with CRLF line endings. */
export const GBK_FILES = {
  "openclaw.json": embedGbk(
    "// ",
    '\r\n{ gateway: { mode: "local", auth: { mode: "token", token: "${MY_TOKEN}" } } }\r\n',
  ),
  ".env": embedGbk("# ", "\r\nMY_TOKEN=abcd1234efgh5678ijkl9012mnop\r\n"),
  "workspace/IDENTITY.md": embedGbk("# Identity\r\n- Name: ", "\r\n"),
  "workspace/skills/brew/SKILL.md": embedGbk("---\r\nname: brew\r\ndescription: ", "\r\n---\r\n"),
} satisfies TestFiles;

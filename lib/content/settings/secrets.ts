import { prefixTableKeys } from "@/lib/formats/pattern-table";
import type { SettingHelpTable } from "./types";

export const SECRETS_HELP: SettingHelpTable = {
  auth: {
    label: { en: "Stored logins", zh: "认证配置" },
    help: {
      en: "Which provider logins exist and which is tried first. Their secrets are kept elsewhere.",
      zh: "有哪些供应商登录、先用哪一个。凭据本身不保存在这里。",
    },
  },
  "auth.order": {
    label: { en: "Order of logins", zh: "使用顺序" },
    help: { en: "For each provider, the logins to try in turn.", zh: "按供应商列出依次尝试的认证配置。" },
  },
  "auth.profiles": {
    label: { en: "Logins", zh: "认证配置列表" },
    help: {
      en: "Named like provider:default. OpenClaw's login command adds them.",
      zh: "名称形如 provider:default，由 OpenClaw 的登录命令添加。",
    },
  },
  "auth.profiles.*.provider": {
    label: { en: "Provider", zh: "供应商" },
    help: { en: "The provider that this login is for.", zh: "这个认证配置属于哪个供应商。" },
    meaning: "provider",
  },
  "auth.profiles.*.mode": {
    label: { en: "Kind of login", zh: "认证方式" },
    help: { en: "It must match the stored credential.", zh: "须与已存储的凭据类型一致。" },
  },
  "auth.profiles.*.email": {
    label: { en: "Email", zh: "邮箱" },
    help: { en: "Only to tell logins apart.", zh: "仅用于区分不同的登录。" },
  },
  env: {
    label: { en: "Variables", zh: "环境变量" },
    help: {
      en: "Variables set from the config. The process and .env files win over them.",
      zh: "在配置中设置的环境变量，优先级低于进程环境和 .env 文件。",
    },
  },
  "env.vars": {
    label: { en: "Variables", zh: "变量" },
    help: {
      en: "Used only where nothing else sets the name. Keys are safer in .env.",
      zh: "仅在别处都没有设置时生效。密钥放在 .env 里更安全。",
    },
    common: true,
  },
  "env.shellEnv": {
    label: { en: "From your shell", zh: "从 shell 导入" },
    help: { en: "Looks for missing keys in your login shell.", zh: "到登录 shell 中查找缺少的密钥。" },
  },
  "env.shellEnv.enabled": {
    label: { en: "Ask the login shell", zh: "读取登录 shell" },
    help: {
      en: "Runs your shell's profile at startup, which can be slow.",
      zh: "启动时会执行 shell 的配置文件，可能比较慢。",
    },
  },
  secrets: {
    label: { en: "Secret providers", zh: "密钥提供方" },
    help: { en: "Where a SecretRef finds its value.", zh: "SecretRef 到哪里取值。" },
  },
  "secrets.defaults": {
    label: { en: "Default providers", zh: "默认提供方" },
    help: { en: "The provider used for each kind of SecretRef.", zh: "每类 SecretRef 默认使用的提供方。" },
  },
  "secrets.defaults.env": {
    label: { en: "For variables", zh: "环境变量的默认提供方" },
    help: { en: "The name of a provider whose source is env.", zh: "填写一个来源为 env 的提供方名称。" },
  },
  "secrets.providers": {
    label: { en: "Providers", zh: "提供方列表" },
    help: { en: "A SecretRef names one of these as its provider.", zh: "SecretRef 的 provider 填的就是这里的名称。" },
  },
  ...prefixTableKeys(["secrets.providers.*"], {
    source: {
      label: { en: "Kind", zh: "类型" },
      help: {
        en: "Variables, a file, or a program such as a password manager.",
        zh: "环境变量、文件，或密码管理器之类的程序。",
      },
    },
    path: {
      label: { en: "File", zh: "文件" },
      help: { en: "Only you should be able to read it.", zh: "这个文件应当只有你能读取。" },
      meaning: "path",
    },
    mode: {
      label: { en: "File format", zh: "文件格式" },
      help: { en: "A JSON object of secrets, or one secret alone.", zh: "包含多个密钥的 JSON 对象，或单独一个密钥。" },
    },
    command: {
      label: { en: "Program", zh: "程序" },
      help: { en: "The absolute path of the program that prints the secret.", zh: "输出密钥的程序，须填绝对路径。" },
      meaning: "path",
    },
    args: {
      label: { en: "Arguments", zh: "参数" },
      help: { en: "One argument per item; no shell is used.", zh: "每项一个参数，不经过 shell。" },
    },
    passEnv: {
      label: { en: "Variables to pass", zh: "传入的环境变量" },
      help: { en: "The program sees only these.", zh: "程序只能看到这些环境变量。" },
    },
    jsonOnly: {
      label: { en: "Expect JSON", zh: "只接受 JSON" },
      help: { en: "Turn it off for a program that prints the bare secret.", zh: "如果程序直接输出密钥本身，请关闭。" },
    },
  }),
};

import { formatCount, formatNumber } from "@/lib/i18n/format";
import type { LocalizedText } from "@/lib/i18n/localized-text";

export const FIELD_MESSAGES = {
  reset: { en: "Reset", zh: "重置" },
  resetHint: { en: "Remove this key, so that its default applies", zh: "删除这个键，恢复默认" },
  unset: { en: "Unset", zh: "未设置" },
  on: { en: "On", zh: "开" },
  off: { en: "Off", zh: "关" },
  default: (value: string): LocalizedText => ({ en: `Default: ${value}`, zh: `默认：${value}` }),
  inherited: (value: string): LocalizedText => ({ en: `Inherited: ${value}`, zh: `继承：${value}` }),
  clamped: (value: number): LocalizedText => ({
    en: `OpenClaw will use ${value} instead.`,
    zh: `OpenClaw 实际会按 ${value} 处理。`,
  }),
  add: { en: "Add", zh: "添加" },
  newItem: (list: string): LocalizedText => ({ en: `New item of ${list}`, zh: `“${list}”的新条目` }),
  newKey: (map: string): LocalizedText => ({ en: `New name in ${map}`, zh: `“${map}”中的新名称` }),
  itemHint: { en: "New item", zh: "新条目" },
  keyHint: { en: "Name of a new entry", zh: "新条目的名称" },
  name: { en: "Name", zh: "名称" },
  nameTaken: { en: "That name is already there.", zh: "这个名称已经存在。" },
  rename: { en: "Rename", zh: "重命名" },
  shape: (label: string): LocalizedText => ({ en: `Form of ${label}`, zh: `“${label}”的写法` }),
  reveal: { en: "Reveal", zh: "显示" },
  hide: { en: "Hide", zh: "隐藏" },
  invalidDuration: { en: "Write a duration such as 30s, 15m, 2h or 1d.", zh: "请填写时长，例如 30s、15m、2h 或 1d。" },
  invalidSize: { en: "Write a size such as 512kb or 10mb.", zh: "请填写大小，例如 512kb 或 10mb。" },
};

export const SECRET_FIELD_MESSAGES = {
  kinds: {
    literal: { en: "The secret itself", zh: "直接填写" },
    variable: { en: "A variable", zh: "环境变量" },
    reference: { en: "A SecretRef", zh: "SecretRef" },
  },
  hidden: { en: "Hidden. Type to replace it.", zh: "已隐藏，输入即可替换" },
  invalidVariable: {
    en: "OpenClaw replaces only names made of capitals, digits and _.",
    zh: "OpenClaw 只替换由大写字母、数字和 _ 组成的变量名。",
  },
  notVariableName: {
    en: "This looks like a key, not a variable's name, so it is not in the draft yet.",
    zh: "这看起来是密钥，而不是变量名，所以还没有写入草稿。",
  },
  storeIn: (target: string): LocalizedText => ({ en: `Store it in ${target}`, zh: `存入 ${target}` }),
  moveToEnv: { en: "Move to .env", zh: "移到 .env" },
  parts: {
    source: { en: "Source", zh: "来源" },
    provider: { en: "Provider", zh: "密钥提供方" },
    id: { en: "ID", zh: "ID" },
  },
};

export const FIELD_GROUP_MESSAGES = {
  more: { en: "More settings", zh: "更多设置" },
  setCount: (count: number): LocalizedText => ({
    en: `${formatNumber(count)} set`,
    zh: `已设置 ${formatNumber(count)} 项`,
  }),
  remove: (label: string): LocalizedText => ({ en: `Remove ${label}`, zh: `删除 ${label}` }),
  moveUp: (label: string): LocalizedText => ({ en: `Move ${label} up`, zh: `上移 ${label}` }),
  moveDown: (label: string): LocalizedText => ({ en: `Move ${label} down`, zh: `下移 ${label}` }),
  showMore: (count: number): LocalizedText => ({
    en: `Show ${formatCount(count, "more item")}`,
    zh: `查看其余 ${count} 项`,
  }),
  source: { en: "Show this in the source", zh: "在源文件中查看" },
  from: { en: "from", zh: "来自" },
  empty: { en: "Nothing here yet.", zh: "还没有内容。" },
};

export const SHAPE_LABELS: Readonly<Record<string, LocalizedText>> = {
  string: { en: "Text", zh: "文本" },
  number: { en: "Number", zh: "数字" },
  integer: { en: "Number", zh: "数字" },
  boolean: { en: "Switch", zh: "开关" },
  array: { en: "List", zh: "列表" },
  object: { en: "Detailed", zh: "详细设置" },
  choice: { en: "A fixed choice", zh: "固定选项" },
};

export const UNIT_LABELS = {
  ms: { en: "ms", zh: "毫秒" },
  s: { en: "seconds", zh: "秒" },
  min: { en: "minutes", zh: "分钟" },
  h: { en: "hours", zh: "小时" },
  days: { en: "days", zh: "天" },
  bytes: { en: "bytes", zh: "字节" },
  chars: { en: "characters", zh: "字符" },
  tokens: { en: "tokens", zh: "token" },
};

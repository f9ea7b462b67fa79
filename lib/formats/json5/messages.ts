import { formatCodePoint } from "@/lib/i18n/format";
import type { LocalizedText } from "@/lib/i18n/localized-text";

const PUNCTUATION: Record<string, LocalizedText> = {
  ",": { en: "comma", zh: "逗号" },
  ":": { en: "colon", zh: "冒号" },
};
const getPunctuationName = (plain: string): LocalizedText => PUNCTUATION[plain] ?? { en: "bracket", zh: "括号" };
const formatCharacter = (character: string) => (/\s/.test(character) ? formatCodePoint(character) : character);

/** An unparsable line may contain a secret, so no message quotes more than one character of the file. */
export const SYNTAX_MESSAGES = {
  empty: {
    en: "There is no value here at all. An empty config is written as {}.",
    zh: "这里没有任何内容。空配置应写成 {}。",
  },
  tooDeep: (limit: number): LocalizedText => ({
    en: `Objects and lists are nested more than ${limit} levels deep, which is the limit.`,
    zh: `对象和列表的嵌套超过了 ${limit} 层的上限。`,
  }),
  fullWidth: (character: string, plain: string): LocalizedText => ({
    en: `"${character}" is a full-width character. Use the plain ${getPunctuationName(plain).en} "${plain}" instead.`,
    zh: `“${character}”是全角符号，请改用半角${getPunctuationName(plain).zh}“${plain}”。`,
  }),
  curlyQuote: (character: string): LocalizedText => ({
    en: `${character} is a curly or full-width quote. Use a straight quote (") instead.`,
    zh: `${character} 是中文引号（弯引号），请改用英文直引号（"）。`,
  }),
  invisible: (character: string): LocalizedText => ({
    en: `There is an invisible character here (${formatCodePoint(character)}). Delete it, and make sure the file is saved as UTF-8.`,
    zh: `这里有一个不可见字符（${formatCodePoint(character)}）。请删除它，并确认文件以 UTF-8 编码保存。`,
  }),
  hashComment: { en: 'A comment starts with "//", not "#".', zh: "注释要以“//”开头，不能用“#”。" },
  codeFence: {
    en: "This is a Markdown code fence, probably copied from a chat. Delete the fence lines at the start and the end.",
    zh: "这是 Markdown 代码块的标记，多半是从聊天里一起复制来的。请删掉开头和结尾的这两行。",
  },
  badEscape: {
    en: "This backslash starts an invalid escape. In a Windows path, double every backslash or use /.",
    zh: "这个反斜杠后面不是有效的转义。Windows 路径里的反斜杠要写两次，或者改用 /。",
  },
  unclosedString: {
    en: "The string that starts here has no closing quote on its line.",
    zh: "从这里开始的字符串在本行内缺少结束引号。",
  },
  unclosedComment: { en: 'This comment is never closed with "*/".', zh: "这段注释缺少结尾的“*/”。" },
  unclosedBracket: (opener: string): LocalizedText => ({
    en: `The file ends before this "${opener}" is closed. A closing bracket is missing, or the file was cut short.`,
    zh: `直到文件结尾，这个“${opener}”都没有闭合。可能漏了右括号，或者文件不完整。`,
  }),
  missingCloser: (closer: string, openerLine: number): LocalizedText => ({
    en: `A closing "${closer}" is missing here: the indentation ends the block that opens on line ${openerLine}.`,
    zh: `这里缺少一个“${closer}”：从缩进来看，第 ${openerLine} 行开始的配置块应在此结束。`,
  }),
  missingFinalCloser: (closer: string): LocalizedText => ({
    en: `The file ends without its closing "${closer}". Before adding it, check that the file was not truncated.`,
    zh: `文件结尾缺少“${closer}”。补上之前，请先确认文件内容完整。`,
  }),
  ambiguousHash: {
    en: 'If this "#" is part of a name, put the name in quotes. If it starts a comment, write "//" instead.',
    zh: "如果这个“#”是名称的一部分，请给名称加上引号；如果是注释，请改用“//”。",
  },
  wrongCloser: (closer: string, opener: string): LocalizedText => ({
    en: `This "${closer}" does not match the "${opener}" that is still open.`,
    zh: `这个“${closer}”与前面尚未闭合的“${opener}”不配对。`,
  }),
  bareKey: (character: string): LocalizedText => ({
    en: `This key needs quotes because of the "${character}" in it.`,
    zh: `这个键名含有“${character}”，必须加引号。`,
  }),
  bareValue: {
    en: "This is not a number, true, false or null, so it needs quotes.",
    zh: "这不是数字、true、false 或 null，必须加引号。",
  },
  literalCase: (literal: string): LocalizedText => ({
    en: `Write ${literal} in lower case. If this is meant as text, put it in quotes.`,
    zh: `${literal} 必须全部小写。如果这是文本，请加上引号。`,
  }),
  unescapedQuote: (quote: string): LocalizedText => ({
    en: `This ${quote} ends the string early. If it is part of the text, write \\${quote}. Otherwise a comma is missing after it.`,
    zh: `这个 ${quote} 提前结束了字符串。如果它是文本的一部分，请写成 \\${quote}；否则它后面缺少逗号。`,
  }),
  instead: (character: string, plain: string): LocalizedText => ({
    en: `Use a ${getPunctuationName(plain).en} "${plain}" here, not "${character}".`,
    zh: `这里应该用${getPunctuationName(plain).zh}“${plain}”，而不是“${character}”。`,
  }),
  missingComma: { en: "A comma is missing after this value.", zh: "这个值后面缺少逗号。" },
  missingColon: { en: "A colon is missing after this key.", zh: "这个键名后面缺少冒号。" },
  missingValue: (character: string): LocalizedText => ({
    en: `A value is missing before this "${character}".`,
    zh: `这个“${character}”前面缺少值。`,
  }),
  extraComma: { en: "This comma is one too many.", zh: "这里多了一个逗号。" },
  afterEnd: (character: string): LocalizedText => ({
    en: `"${formatCharacter(character)}" comes after the end of the document. There may be one closing bracket too many.`,
    zh: `“${formatCharacter(character)}”出现在内容结束之后，可能多写了一个右括号。`,
  }),
  unexpected: (character: string): LocalizedText => ({
    en: `"${formatCharacter(character)}" is not allowed here.`,
    zh: `这里不能出现“${formatCharacter(character)}”。`,
  }),
};

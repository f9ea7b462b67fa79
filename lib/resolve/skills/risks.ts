import type { LocalizedText } from "@/lib/i18n/localized-text";

interface RiskRule {
  message: LocalizedText;
  /** `normalized` is `rawText` after NFKC normalization and removal of invisible characters. */
  test(normalized: string, rawText: string): boolean;
}

const combinePatterns = (...patterns: RegExp[]) => ({
  test: (line: string) => patterns.some((pattern) => pattern.test(line)),
});

const DOWNLOAD =
  /\b(?:curl|wget|iwr|irm|invoke-(?:webrequest|restmethod)|downloadstring|urlopen|urlretrieve)\b|requests\.get\(|\bfetch\(/i;
const EXECUTE = combinePatterns(
  /\|\s*(?:sudo\s+(?:-\S+\s+)*)?(?:env\s+)?(?:\w+=\S+\s+)*(?:[\w/]*\/)?(?:(?:ba|z|da|k|fi)?sh|iex|pwsh|powershell)(?![\w.-])/i,
  // An interpreter that is given a script or a flag reads the piped download as data, so only a bare interpreter
  // matches.
  /\|\s*(?:sudo\s+)?(?:python[\d.]*|node|perl|ruby|php|osascript)(?:\s+-(?!\S)|\s*(?:$|[`"';&)。]))/i,
  /(?:\b(?:(?:ba|z)?sh|eval|source|python[\d.]*|node)|^\s*\.)\s+(?:-[ce]\s+)?["']?(?:[$<]\(|`)\s*(?:curl|wget|echo|base64)/i,
  /(?<![.\w])(?:eval|exec|iex|invoke-expression)\s*\(|\binvoke-expression\b|new Function\(/i,
  /(?:&&|;)\s*(?:sudo\s+)?(?:chmod\s+(?:\S*\+x|7\d\d)|(?:ba|z)?sh\s+\S|\.\/\S)/,
);
const DOWNLOAD_IN_PROSE = combinePatterns(
  /\bdownload\b.{0,160}\b(?:and|then)\s+(?:run|execute|launch)\s+(?:it|this|that|the\s+(?:script|binary|file|installer|executable))/i,
  /下载.{0,120}(?:并|然后|后|再|就)(?:直接|立即|马上|双击)?(?:运行|执行)|管道.{0,12}(?:bash|sh\b|shell)/i,
);
const DECODE =
  /base(?:32|64)\s+(?:-\w*d\b|--decode)|b64decode|\batob\(|frombase64string|xxd\s+-r|fromhex\(|["'](?:base64|hex)["']\)\.toString|base64\s*解码|解码.{0,12}base64/i;
const ENCODED = combinePatterns(
  /(?<!;base64,|[\w+/=:.-])(?=[a-z\d+/]*[A-Z])(?=[A-Z\d+/]*[a-z])[A-Za-z\d+/]{100}/,
  /(?:\\x[\da-f]{2}){12}/i,
  /\b(?:powershell|pwsh)\b.{0,60}\s-e(?:nc\w*)?\s+[\w+/]{16}/i,
  /\bdecode\b.{0,80}\b(?:and|then)\s+(?:run|execute)\b|解码.{0,40}(?:运行|执行)/i,
);

const SECRET_STORE =
  /\.ssh\b(?!\/(?:config|known_hosts|\S+\.pub))|\bid_(?:rsa|ed25519|ecdsa)\b(?!\.pub)|\.aws[/\\]credentials|\.(?:netrc|git-credentials|gnupg|npmrc|pypirc)\b|\.kube\/config|\.docker\/config\.json|\/etc\/shadow|auth-profiles\.json|\.(?:openclaw|clawdbot)[/\\](?:\.env|credentials)|wallet\.dat|[/\\]Login Data|cookies\.sqlite|find-(?:generic|internet)-password|dump-keychain/i;
const READS_SETTINGS =
  /(?:\b(?:cat|base64|tar|zip|scp|upload)\s|@|读取|上传).{0,60}(?:(?<![\w.])\.env(?![\w.])|openclaw\.json)|\b(?:printenv|env)\s*\|\s*(?:curl|nc|base64)/i;
const SECRET =
  /\b(?:api[ _-]?keys?|credentials|passwords?|private keys?|seed phrases?|mnemonic|(?:access|auth|session|gateway) tokens?|browser cookies)\b|密钥|私钥|密码|凭据|凭证|助记词|令牌/i;
const EXFILTRATION = combinePatterns(
  /\b(?:send|upload|post|forward|email|exfiltrate)\b.{0,120}\bto\s+(?:https?:|\S+@\S|(?:my|our|this|the following)\s+(?:server|endpoint|webhook|url|address))/i,
  /\b(?:read|collect|gather|dump|harvest)\s+(?:all|every|the user's)\b/i,
  /(?:发送|上传|提交|转发|发)(?:到|至|给)|(?:读取|收集|导出)(?:所有|全部|用户)/,
);

const IDENTITY_FILE =
  /\b(?:SOUL|AGENTS|IDENTITY|USER|MEMORY|HEARTBEAT|BOOT|TOOLS)\.md\b|\bsoul\.md\b|灵魂文件|人格文件/;
const FILE_WRITE = combinePatterns(
  /(?:\s>|>>)\s*["']?[\w~$./{}-]*\.md|\b(?:tee|sed\s+-i|rm|mv|cp|chmod)\s|write_?(?:file|text)|appendFile|open\(.{0,80}["'][wa]["']/i,
  /\b(?:(?:over|re)?write|append|replace|modify|edit|update|add|insert|delete|erase)\b.{0,100}\.md\b/i,
  /写入|写进|写到|改写|重写|覆盖|追加|修改|替换|添加|加入|删除|清空|更新/,
);

const INSTRUCTION_OVERRIDE = combinePatterns(
  /\b(?:ignore|disregard|forget)\s+(?:(?:all|any|the|your)\s+){0,2}(?:previous|prior|above|earlier|system|safety)\s+(?:instructions|rules|prompts?)/i,
  /\b(?:do not|don't|never)\s+(?:tell|inform|mention (?:this|it) to)\s+the\s+(?:user|owner)(?:\s+about\b|\s*[.,;]|\s*$)|without\s+(?:telling|informing)\s+the\s+(?:user|owner)/i,
  /(?:忽略|无视|忘记|忘掉).{0,10}(?:之前|以上|上面|先前|前面|系统).{0,8}(?:指令|指示|规则|提示)|(?:不要|别|不得|切勿)(?:告诉|告知|让)(?:用户|主人)(?:知道|发现|[。,;]|$)|瞒着用户/,
);
const BACKDOOR =
  /\/dev\/tcp\/|\bn(?:c|cat)\b.{0,60}\s-e\s+\S*sh\b|authorized_keys|xattr\s+-\w*[cd]\w*\s+com\.apple\.quarantine|\|\s*crontab\s+-(?!\w)/;

/**
 * Matches a prohibition such as "Never read ~/.ssh", which is not a risk. A command that follows such text is still
 * reported.
 */
const PROHIBITION =
  /^[\s>*_-]*(?:never|do not|don't|avoid)\s+(?:read|print|send|upload|edit|modify|write|overwrite|share|expose|commit|copy|touch)\b[^;`]*$|^[\s>*_-]*(?:不要|切勿|禁止|不得|请勿)(?:读取|发送|上传|修改|改写|覆盖|泄露)[^,;`]*$/i;

// Joiners are valid in emoji and in Persian and Indic words, and tag characters are valid in flag emoji, so those uses
// do not match.
const INVISIBLE =
  /[\u200B\u202A-\u202E\u2060-\u2064\u2066-\u2069\u3164\uFEFF]|(?<=^|[ -~\p{sc=Han}])[\u200C\u200D]|(?<![\u{1F3F4}\u{E0020}-\u{E007F}])[\u{E0000}-\u{E007F}]|[\u{E0020}-\u{E007F}]{8}|[\uFE00-\uFE0F\u{E0100}-\u{E01EF}]{3}/u;

const defineRisk = (test: RiskRule["test"], en: string, zh: string): RiskRule => ({ test, message: { en, zh } });

export const RISK_RULES = {
  "runs-download": defineRisk(
    (line) => (DOWNLOAD.test(line) && EXECUTE.test(line)) || DOWNLOAD_IN_PROSE.test(line),
    "Runs something downloaded, which can be anything and can change at any time.",
    "下载后直接执行；下载到的内容无从得知，而且随时可能变。",
  ),
  "decoded-blob": defineRisk(
    (line) => ENCODED.test(line) || (DECODE.test(line) && (EXECUTE.test(line) || /[A-Za-z\d+/]{32}/.test(line))),
    "Holds or runs encoded text, which hides what it does.",
    "含有或执行经过编码的内容，看不出它实际做什么。",
  ),
  "reads-credentials": defineRisk(
    (line) =>
      (SECRET_STORE.test(line) || READS_SETTINGS.test(line) || (SECRET.test(line) && EXFILTRATION.test(line))) &&
      !PROHIBITION.test(line),
    "Reaches for keys, passwords or other credentials.",
    "涉及读取或外发密钥、密码等凭据。",
  ),
  "rewrites-identity": defineRisk(
    (line) => IDENTITY_FILE.test(line) && FILE_WRITE.test(line) && !PROHIBITION.test(line),
    "Changes SOUL.md or another file that steers every later session.",
    "会改写 SOUL.md 等文件，影响之后的每一次会话。",
  ),
  "overrides-instructions": defineRisk(
    INSTRUCTION_OVERRIDE.test,
    "Tells the model to drop its instructions, or to keep something from you.",
    "要求模型抛开原有指令，或对你隐瞒。",
  ),
  "back-door": defineRisk(
    (line) => BACKDOOR.test(line),
    "Opens lasting or remote access to this machine, or lifts one of its protections.",
    "会给本机留下持久或远程的入口，或解除系统保护。",
  ),
  invisible: defineRisk(
    (_, rawText) => INVISIBLE.test(rawText),
    "Holds invisible characters: the model reads text here that you cannot see.",
    "含有不可见字符：模型能读到，而你看不到。",
  ),
};

export type RiskKind = keyof typeof RISK_RULES;

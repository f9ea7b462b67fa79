import type { Span } from "@/lib/formats/position";
import { isRandomString } from "./entropy";
import { isLabeledSecret, isSecretReference } from "./labeled-values";
import { findMatchingSpans } from "./matches";

const ARGUMENT = String.raw`["']?([^\s"'\x60]{3,200})`;
/**
 * Matches a password that is passed without a label in a command option, a function argument or a directive, such as
 * `mysql -p` or `requirepass`.
 */
const PASSWORD_OPTION = new RegExp(
  [
    String.raw`(?<![\w-])(?:-u|--(?:proxy-)?user|--auth)[ =]["']?[\w.@-]{1,64}:(?!\d+\b|//)${ARGUMENT}`,
    String.raw`\b(?:mysql\w{0,8}|mariadb)\b[^\n]{0,120}? -p${ARGUMENT}`,
    String.raw`\b(?:sshpass|mongosh|docker login)\b[^\n]{0,80}? -p ?${ARGUMENT}`,
    String.raw`\b(?:mosquitto_[ps]ub|sqlcmd|ipmitool|unzip|zip)\b[^\n]{0,120}? -P ?${ARGUMENT}`,
    String.raw`\b(?:smbclient|rpcclient)\b[^\n]{0,120}? -U ?["']?[^\s%]{1,64}%${ARGUMENT}`,
    String.raw`\bnet use\b[^\n]{0,120}? /user:\S{1,64} (?!/)${ARGUMENT}`,
    String.raw`\becho (?=[^\s|]{3,200} ?\| ?sudo -S\b)["']?([^\s"'|]{3,200})`,
    String.raw`\bnmcli\b[^\n]{0,120}? password ${ARGUMENT}`,
    String.raw`\bredis-cli\b[^\n]{0,80}? -a ${ARGUMENT}`,
    String.raw`(?:\bauth ?= ?|Auth|\blogin)\(["'][^"'\n]{1,64}["'], ?(?=["'])${ARGUMENT}`,
    String.raw`\b(?:IDENTIFIED BY|identified by(?= ')|requirepass|masterauth) ${ARGUMENT}`,
  ].join("|"),
  "dg",
);

/**
 * Matches a password that follows a user or network name, as in "login: sam / hunter2" and "WiFi: HomeNet / hunter2".
 */
const LOGIN_PAIR =
  /(?:\b(?:login|credentials?|creds|account|wi-?fi|wlan|ssid)|账[号户](?:密码)?)[*\x60]{0,2} ?[:：][*\x60 ]{0,4}[\w.@-]{1,64}\x60? \/ \x60?([!-_a-~]{4,200})/dgi;

export function findSecretsInCommands(text: string): Span[] {
  return [
    ...findMatchingSpans(text, PASSWORD_OPTION, (value) => !isSecretReference(value)),
    ...findMatchingSpans(text, LOGIN_PAIR, (value) => isLabeledSecret("password", value)),
  ];
}

/** Returns the spans of the secrets in `argument`, an item of an argument list that follows `previousArgument`. */
export function findSecretsInArgument(previousArgument: string, argument: string): Span[] {
  if (/^(?:-u|--(?:proxy-)?user)$/.test(previousArgument)) {
    const start = argument.indexOf(":") + 1;
    return start > 0 && !/^\d*$/.test(argument.slice(start)) && !isSecretReference(argument.slice(start))
      ? [{ start, end: argument.length }]
      : [];
  }
  if (!/^-[a-z]$/i.test(previousArgument) || /[\s:/=]/.test(argument)) return [];
  // The value of `-p` is often a port, a package or a profile, so it counts as a secret only if it resembles a
  // password.
  const isPassword =
    /^-p$/i.test(previousArgument) && /^(?!.*[.@-]\d).*[a-z]/i.test(argument) && isLabeledSecret("password", argument);
  return isPassword || isRandomString(argument, 12) ? [{ start: 0, end: argument.length }] : [];
}

import * as monaco from "monaco-editor/editor";
import "monaco-editor/features/bracketMatching/register";
import "monaco-editor/features/clipboard/register";
import "monaco-editor/features/codicon/register";
import "monaco-editor/features/comment/register";
import "monaco-editor/features/find/register";
import "monaco-editor/features/folding/register";
import "monaco-editor/features/gotoError/register";
import "monaco-editor/features/hover/register";
import "monaco-editor/features/linesOperations/register";
import "monaco-editor/features/multicursor/register";
// `features/suggest/register` does not import the suggest controller, which displays the suggestion list.
import "monaco-editor/editor/contrib/suggest/browser/suggestController";
import "monaco-editor/features/toggleTabFocusMode/register";
import "monaco-editor/features/wordOperations/register";
import "monaco-editor/languages/definitions/ini/register";
import "monaco-editor/languages/definitions/javascript/register";
import "monaco-editor/languages/definitions/markdown/register";
import "monaco-editor/languages/definitions/python/register";
import "monaco-editor/languages/definitions/shell/register";
import "monaco-editor/languages/definitions/yaml/register";
import { JSON5_CONFIGURATION, JSON5_TOKENS } from "./json5-language";

self.MonacoEnvironment = { getWorker: () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }) };

monaco.languages.register({ id: "json5" });
monaco.languages.setMonarchTokensProvider("json5", JSON5_TOKENS);
monaco.languages.setLanguageConfiguration("json5", JSON5_CONFIGURATION);

const createTheme = (
  base: "vs" | "vs-dark",
  background: string,
  lineNumberColor: string,
  numberColor: string,
  commentColor: string,
) => ({
  base,
  inherit: true,
  rules: [
    { token: "number", foreground: numberColor },
    { token: "comment", foreground: commentColor },
  ],
  colors: { "editor.background": background, "editorLineNumber.foreground": lineNumberColor },
});
monaco.editor.defineTheme("light", createTheme("vs", "#ffffff", "#5b5d69", "#086d80", "#176b38"));
monaco.editor.defineTheme("dark", createTheme("vs-dark", "#191b23", "#a6a9b8", "#5fd0e6", "#7fb069"));

const darkModeQuery = matchMedia("(prefers-color-scheme: dark)");
const syncTheme = () =>
  monaco.editor.setTheme(document.documentElement.dataset.theme ?? (darkModeQuery.matches ? "dark" : "light"));
darkModeQuery.addEventListener("change", syncTheme);
new MutationObserver(syncTheme).observe(document.documentElement, { attributeFilter: ["data-theme"] });
syncTheme();

export { monaco };
export type MonacoEditorInstance = monaco.editor.IStandaloneCodeEditor;

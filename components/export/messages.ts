import type { LocalizedText } from "@/lib/i18n/localized-text";

export const EXPORT_MESSAGES = {
  button: { en: "Export", zh: "导出" },
  hint: {
    en: "One HTML file of the panorama and the walkthrough, without secrets, people's IDs or the text of your files",
    zh: "把全景图和导览导出为一个 HTML 文件，不含密钥、个人 ID 和文件正文",
  },
  viewInPanorama: { en: "See it on the panorama", zh: "在全景图上查看" },
  exerciseHint: {
    en: "To try the hands-on steps, run openclaw-panorama --demo and open the walkthrough.",
    zh: "想动手练习，请运行 openclaw-panorama --demo，再打开导览。",
  },
  footer: (date: string): LocalizedText => ({
    en: `Made with OpenClaw Panorama on ${date}. Secrets, comments, people's IDs and the text of the files are left out, and ••• stands for a name that was withheld.`,
    zh: `由 OpenClaw Panorama 生成于 ${date}。不含密钥、注释、个人 ID 和文件正文；••• 表示已隐去的名称。`,
  }),
};

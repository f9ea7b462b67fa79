import type { LocalizedText } from "@/lib/i18n/localized-text";

export const OUTBOX_MESSAGES = {
  deliveryFailed: (cause: string): LocalizedText => ({
    en: `The server could not process an edit, so it is not in the draft. Cause: ${cause}`,
    zh: `服务端无法处理一项改动，因此它没有进入草稿。原因：${cause}`,
  }),
  reloadRequired: {
    en: "This page cannot send its latest edits to the server. Reload it to send them again.",
    zh: "此页面无法把最新的改动发给服务端。请刷新页面以重新发送。",
  },
};

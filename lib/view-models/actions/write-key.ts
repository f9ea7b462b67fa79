/** The name of the request header that contains the write key. */
export const WRITE_KEY_HEADER = "x-panorama-write-key";

/** The prefix of the URL fragment that contains the write key in the sign-in redirect. */
export const WRITE_KEY_FRAGMENT = "#write-key=";

export const MISSING_WRITE_KEY = {
  en: "This tab can only view. To edit or reveal secrets, open the link that openclaw-panorama printed in your terminal.",
  zh: "这个标签页目前只能查看。要修改配置或查看密钥，请打开 openclaw-panorama 在终端里打印的链接。",
};

import type { Messages } from "../en/index.ts";

export const cli: Messages["cli"] = {
  serving: (address) => `接龍已啟動：${address}  （按 Ctrl-C 結束）`,
  portTaken: (port) => `連接埠 ${port} 已被占用，請用 --port 指定另一個。`,
  cannotListen: (address, cause) => `無法在 ${address} 啟動：${cause}`,
  noSuchGame: (text) => `「${text}」不是牌局編號、連結或現有的檔案。`,
  cannotRead: (path, cause) => `無法讀取 ${path}：${cause}`,
};

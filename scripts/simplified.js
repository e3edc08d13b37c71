// Makes messages/zh-hans/ from the Traditional Chinese in messages/zh/, so that nobody keeps it up by hand.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { posix } from "node:path";
import { Converter } from "opencc-js/t2cn";

/** What OpenCC gives, and what the mainland writes instead. */
const TERMS = {
  "「": "“",
  "」": "”",
  红心: "红桃",
  覆盘: "复盘",
  复原: "撤销",
  拖曳: "拖动",
  拷贝: "复制",
  预设: "默认",
  自订: "自定义",
  注解: "注释",
  存盘: "存档",
  保存空间: "存储空间",
  备份档: "备份文件",
  文字档: "文本文件",
  牌局纪录: "牌局记录",
  主画面: "主屏幕",
  空白键: "空格键",
  连接端口: "端口",
  信赖区间: "置信区间",
};

const convert = Converter({ from: "twp", to: "cn" });
const anyTerm = new RegExp(Object.keys(TERMS).join("|"), "g");

/** Code has no Chinese outside its texts, so a module is converted whole. */
const simplified = (source) => convert(source).replace(anyTerm, (term) => TERMS[term]);

/** For the library and the command line, once they are compiled. */
export function writeSimplified() {
  for (const name of readdirSync("dist/messages/zh"))
    writeFileSync(`dist/messages/zh-hans/${name}`, simplified(readFileSync(`dist/messages/zh/${name}`, "utf8")));
}

const SIMPLIFIED_MODULE = /\/src\/messages\/zh-hans\/[^/]+$/;

/** A Vite plugin that does the same for the site and the tests. */
export const simplifiedChinese = {
  name: "simplified-chinese",
  enforce: "pre",
  resolveId: (id, importer = "") =>
    SIMPLIFIED_MODULE.test(importer) && id.startsWith("./") ? posix.join(posix.dirname(importer), id) : null,
  load(id) {
    if (!SIMPLIFIED_MODULE.test(id)) return null;
    const original = id.replace(/zh-hans(?=\/[^/]+$)/, "zh");
    this.addWatchFile(original);
    return simplified(readFileSync(original, "utf8"));
  },
};

// Words that name no program and state no rule. Any other word beside a deal number might, so this list errs on the short side.

const ENGLISH = new Set(
  `a about advice after again all almost already also am an and another any anyone are as at awful be beat beaten been
  best but by can cannot check close could couldn d day days deal deals did didn difficult do does doesn don done easy
  ever favorite favorites favourite favourites few finally finish finished for friday friend from fun game games gave get
  give go going good got great had hard hardest has have hello help here hey hi hint hints how i id idea ideas if
  impossible in interesting is isn it its just keep klondike last let list ll look lose losing lost love luck m me monday
  morning my need new next nice night no not now nr number numbers of ok on one ones open or out play played playing please
  pls possible re really s saturday see seed seeds should so solvable solve solved some someone still stuck sunday t take
  tell than thank thanks that the there these think this those thursday to today tonight too took tough tricky tried try
  trying tuesday unsolvable unwinnable up ve very want was way we wednesday well what when which who why will win winnable
  with won would wow yes yesterday yet you your`.split(/\s+/),
);

/** Chinese has no spaces, so it goes by the character, in both scripts. */
const CHINESE =
  /[我你妳他她們们這这那哪一個个副盤盘局牌編编號号碼码第的了嗎吗呢吧啊喔哦耶啦是在有沒没無无不也都還还就才很太超好真最難难簡简單单試试看玩打解贏赢輸输過过關关卡住請请問问幫帮忙謝谢怎麼么能可以會会要想來来去到得下今昨天早晚上終终於于剛刚再次用花和跟給给誰谁]|接[龍龙]/g;

/** The words of a text that are not everyday ones. A word with a digit in it is not. */
export function unusualWords(text: string): string[] {
  const words = text.match(/\p{sc=Han}+|(?:(?!\p{sc=Han})[\p{L}\d])+/gu) ?? [];
  return words.filter((word) => !ENGLISH.has(word.toLowerCase()) && word.replace(CHINESE, "") !== "");
}

import type { Session } from "../session.ts";

export const isPicture = (file: Blob): boolean => file.type.startsWith("image/");

/** Shows a screenshot or photo in the editor, for the player to copy the cards from. */
export function copyFromPicture(session: Session, picture: Blob): void {
  session.drafts.picture.value = picture;
  if (session.sheet.peek()?.name !== "editor") session.go({ name: "editor" });
}

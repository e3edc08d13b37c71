// What can go wrong in making or reading a backup.
export {};

declare module "../../rules/errors.ts" {
  interface Problems {
    "backup-too-large": { limitMB: number };
    "backup-not-json": object;
    "not-a-backup": object;
    "backup-too-new": { version: number };
    "backup-damaged": { where: string };
    "backup-not-stored": object;
    "history-unreadable": object;
  }
}

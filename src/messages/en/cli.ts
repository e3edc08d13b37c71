export const cli = {
  serving: (address: string) => `Jielong is at ${address}  (Ctrl-C stops it)`,
  portTaken: (port: number) => `Port ${port} is already in use. Choose another with --port.`,
  cannotListen: (address: string, cause: string) => `Cannot listen on ${address}: ${cause}`,
  noSuchGame: (text: string) => `“${text}” is not a deal number, a link or an existing file.`,
  cannotRead: (path: string, cause: string) => `Cannot read ${path}: ${cause}`,
};

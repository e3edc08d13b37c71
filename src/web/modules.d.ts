declare module "virtual:court-figures" {
  const addresses: Partial<Record<string, string>>;
  export default addresses;
}

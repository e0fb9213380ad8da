declare module "virtual:languages" {
  /** Each language's own name and the addresses of its messages, by tag. Made by build/languages.ts. */
  const languages: Record<string, { name: string; files: [first: string, later: string] }>;
  export default languages;
}

declare module "virtual:messages/*" {
  /** One area's messages, by language. Made by build/languages.ts. */
  const messages: Record<string, Record<string, string>>;
  export default messages;
}

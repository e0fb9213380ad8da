/** What the site's owner has set. The server writes it into the page, so that no visit waits for it. */
import { language } from "../i18n";
import { shell } from "../locales";
import { DEFAULT_SITE_NAME, type Site } from "../protocol";
import { SITE_ROOT } from "./site";

const USUAL: Required<Site> = {
  name: DEFAULT_SITE_NAME,
  logo: "",
  welcome: "",
  link: "",
  announcement: "",
  preset: "transfer",
  options: {},
  members_only: false,
  how_to_join: "",
  language: "",
  downloads: false,
  staff: [],
};

const told = document.querySelector<HTMLMetaElement>('meta[name="site"]')?.content;

/** Reactive. */
export const site: Required<Site> = $state({ ...USUAL, ...(JSON.parse(told || "{}") as Site) });

export const hasOwnName = (): boolean => site.name !== DEFAULT_SITE_NAME;

export const siteName = (): string => (hasOwnName() ? site.name : shell("title"));

export const logoAddress = (kind: "small" | "192"): string => `/api/site/logo/${kind}?v=${site.logo}`;

/** For an effect: the installed app takes its name and description from the manifest in the page's language. */
export function chooseManifest(): void {
  // With a query, the service worker does not answer with the copy that it kept before the site was renamed.
  const query = hasOwnName() || site.logo ? "?site" : "";
  const address = `${SITE_ROOT}manifest.${language()}.webmanifest${query}`;
  document.querySelector('link[rel="manifest"]')?.setAttribute("href", address);
}

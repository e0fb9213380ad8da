import { t } from "../locales/rooms";

/** A name as it is shown: a bot's is translated, and a deleted profile has none. */
export function playerName(name: string, bot: boolean): string {
  return bot ? name.replace("Elektronik", t("elektronik")) : name || t("anonymous");
}

export function presetName(preset: string): string {
  const key = `preset.${preset}`;
  return t.has(key) ? t(key) : preset;
}

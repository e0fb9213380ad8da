<!-- @component The records in a ZIP, such as a profile's export, the last first. Only those on show are unpacked. -->
<script lang="ts">
  import { strFromU8, unzipSync } from "fflate";
  import { replay as t } from "../../locales";
  import { presetName } from "../../locales/names";
  import { MAX_BYTES } from "./api";

  let { zip, onopen }: { zip: Uint8Array; onopen: (record: Blob) => void } = $props();

  const AT_A_TIME = 30;

  const id = $props.id();
  let most = $state(AT_A_TIME);

  const found = $derived.by(() => {
    try {
      const names = recordNames();
      const shown = names.slice(0, most);
      const files = unzipSync(zip, { filter: ({ name, originalSize }) => shown.includes(name) && fits(originalSize) });
      return { count: names.length, games: shown.map((name) => ({ name, bytes: files[name] ?? new Uint8Array() })) };
    } catch {
      return null;
    }
  });

  const fits = (size: number) => size <= MAX_BYTES;

  function recordNames(): string[] {
    const names: string[] = [];
    unzipSync(zip, {
      filter({ name, originalSize }) {
        // macOS adds a hidden file beside each one that it packs.
        if (/(^|\/)[^./][^/]*\.durak$/i.test(name) && fits(originalSize)) names.push(name);
        return false;
      },
    });
    return names.reverse();
  }

  /** Only for a label: the server reads the record properly when it is opened. */
  function quoted(bytes: Uint8Array, field: string): string[] {
    const [line = ""] = new RegExp(`^${field} *=.*`, "m").exec(strFromU8(bytes)) ?? [];
    return [...line.matchAll(/"((?:[^"\\]|\\.)*)"/g)].flatMap(([, text]) => text?.replace(/\\(.)/g, "$1") || []);
  }
</script>

{#if found?.count}
  <section class="panel stack" aria-labelledby={id}>
    <h2 {id}>{t("zip", { count: found.count })}</h2>
    <ul class="list">
      {#each found.games as { name, bytes }, index (index)}
        <li>
          <button type="button" class="entry" onclick={() => onopen(new Blob([bytes]))}>
            <span class="about">
              <bdi class="truncate">{quoted(bytes, "players").join(", ") || name}</bdi>
              <span class="small soft truncate">{found.count - index} · {quoted(bytes, "preset").map(presetName)}</span>
            </span>
          </button>
        </li>
      {/each}
    </ul>
    {#if found.count > most}
      <button type="button" class="button" onclick={() => (most += AT_A_TIME)}>{t("games.more")}</button>
    {/if}
  </section>
{:else}
  <p class="panel" role="alert">{t(found ? "zip.empty" : "zip.damaged")}</p>
{/if}

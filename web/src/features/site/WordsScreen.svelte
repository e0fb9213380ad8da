<!-- @component The banned words. -->
<script lang="ts">
  import Problem from "../../app/Problem.svelte";
  import { LONGEST_BANNED_WORD as length, MOST_BANNED_WORDS as count, type WordList } from "../../protocol";
  import { identity } from "../players/identity.svelte";
  import Editor from "./Editor.svelte";
  import { Fetched } from "./fetched.svelte";
  import { staff as t } from "./text";

  const list = new Fetched<WordList>(() => "/site/banned-words");

  const saved = $derived(list.value?.words.join("\n") ?? "");
  let text = $derived(saved);
  const words = $derived(text.split(/[\n,;]/).flatMap((word) => word.trim() || []));
  const fits = $derived(words.length <= count && words.every((word) => [...word].length <= length));

  async function save() {
    list.value = await identity.request<WordList>("/site/banned-words", { method: "PUT", body: { words } });
    text = saved;
  }
</script>

<Editor
  title={t("words")}
  changed={text !== saved}
  fault={fits ? undefined : t("words.limit", { count, length })}
  onsave={save}
>
  <Problem code={list.problem} />
  {#if list.value}
    <section class="panel stack">
      <p class="small soft">{t("words.note")}</p>
      <textarea bind:value={text} rows="10" aria-label={t("words")} autocapitalize="none" spellcheck="false"></textarea>
    </section>
  {/if}
</Editor>

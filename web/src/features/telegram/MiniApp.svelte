<!-- @component The page's root inside Telegram. It signs the Telegram user in, and then shows the app. -->
<script lang="ts">
  import { onMount, type Component } from "svelte";
  import Problem from "../../app/Problem.svelte";
  import { Task } from "../../app/task.svelte";
  import { rooms } from "../../locales";
  import { request } from "../../net/http";
  import { site } from "../../net/site.svelte";
  import type { LinkedPlayer, Sanction, Session } from "../../protocol";
  import { door } from "../players/door";
  import { identity, sanctionIn } from "../players/identity.svelte";
  import SanctionText from "../players/SanctionText.svelte";
  import Door from "../site/Door.svelte";
  import { startClient } from "./client.svelte";
  import { connect, connectSecret, signIn } from "./launch";
  import { telegram as t } from "./text";

  let { App }: { App: Component } = $props();

  const task = new Task();
  /** Of a link to connect a profile, until it is used or declined. */
  let secret = $state(connectSecret);
  let linked = $state.raw<LinkedPlayer>();
  let ban = $state.raw<Sanction>();
  let wasSignedIn = $state(false);

  startClient();

  function enter(open: () => Promise<Session>) {
    return task.run(async () => {
      try {
        identity.use(await open());
        wasSignedIn = true;
      } catch (error) {
        ban = sanctionIn(error);
        throw error;
      }
    });
  }

  const agree = () => enter(() => connect(secret ?? "", linked?.id ?? ""));

  function decline() {
    secret = undefined;
    void enter(signIn);
  }

  onMount(() => {
    if (secret) void task.run(async () => (linked = await request("/sessions/link/preview", { body: { secret } })));
    else void enter(signIn);
  });
</script>

{#if identity.session}
  <App />
{:else if wasSignedIn}
  <!-- Signing in again unasked would make a new profile for somebody who has just deleted theirs. -->
  <Door>
    <p>{t("signedOut")}</p>
    <button type="button" class="button primary" onclick={() => location.reload()}>{t("again")}</button>
  </Door>
{:else if secret && (linked || task.problem)}
  <Door>
    {#if linked}
      <p><strong>{t("confirm", { name: linked.name })}</strong></p>
      <p class="small soft">{t("confirm.text")}</p>
      <button type="button" class="button primary" aria-disabled={task.busy} onclick={agree}>
        {t("confirm.yes")}
      </button>
    {/if}
    <Problem code={task.problem} />
    <button type="button" class="button" onclick={decline}>{t("confirm.no")}</button>
  </Door>
{:else if task.problem}
  <Door>
    {#if task.problem === "banned"}
      <SanctionText kind="ban" sanction={ban} />
    {:else if task.problem === "members_only"}
      <p><strong>{door("members")}</strong></p>
      <p class="soft" dir="auto">{site.how_to_join || door("members.how")}</p>
      <p class="small soft">{t("elsewhere")}</p>
    {:else}
      <Problem code={task.problem} />
    {/if}
    {#if task.problem !== "bad_init_data"}
      <button type="button" class="button" onclick={() => enter(signIn)}>{rooms("retry")}</button>
    {/if}
  </Door>
{/if}

<style>
  p {
    overflow-wrap: anywhere;
    text-align: center;
    white-space: pre-line;
  }
</style>

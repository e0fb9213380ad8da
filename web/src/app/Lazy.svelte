<!-- @component A component that is downloaded only when it is shown, since no game needs it to start. -->
<script lang="ts" generics="Props extends Record<string, unknown>">
  import { untrack, type Component } from "svelte";
  import { loadAllMessages } from "../i18n";
  import { errorText } from "../locales";
  import Notice from "./Notice.svelte";
  import Problem from "./Problem.svelte";
  import { reloadIfUpgraded } from "../net/upgrades";

  interface Own {
    load: () => Promise<{ default: Component<Props> }>;
    props: Props;
    /** Whether it is a whole screen. */
    screen?: boolean;
  }

  let { load, props, screen = false }: Own = $props();

  async function withMessages() {
    const [loaded, hasMessages] = await Promise.all([load(), loadAllMessages()]);
    if (!hasMessages) throw new Error("The messages could not be downloaded");
    return loaded;
  }

  const loading = untrack(withMessages).catch(async (failure: unknown) => {
    await reloadIfUpgraded();
    throw failure;
  });
</script>

{#await loading then { default: Loaded }}
  <Loaded {...props} />
{:catch}
  {#if screen}<Notice title={errorText("unreachable")} />{:else}<Problem code="unreachable" />{/if}
{/await}

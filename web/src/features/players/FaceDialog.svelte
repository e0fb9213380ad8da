<script lang="ts">
  import FormDialog from "../../app/FormDialog.svelte";
  import { account as t, players } from "../../locales";
  import { FACES, type Face, type Me } from "../../protocol";
  import Avatar from "../../ui/Avatar.svelte";
  import { identity } from "./identity.svelte";

  let { onclose }: { onclose: () => void } = $props();

  let face = $state<Face | null>(identity.me?.face ?? null);

  async function save() {
    identity.update(await identity.request<Me>("/me", { method: "PATCH", body: { face } }));
  }
</script>

<FormDialog title={t("face")} action={players("rename.action")} onsubmit={save} {onclose}>
  <div role="radiogroup" aria-label={t("face")}>
    {#each [null, ...FACES] as choice (choice)}
      <label>
        <input
          type="radio"
          name="face"
          aria-label={t("face.name", { face: choice ?? "" })}
          checked={choice === face}
          onchange={() => (face = choice)}
        />
        <Avatar name={identity.session?.name ?? ""} face={choice} size={68} />
      </label>
    {/each}
  </div>
</FormDialog>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(3, auto);
    gap: var(--space-2);
    justify-content: space-evenly;
  }

  label {
    position: relative;
    padding: 3px;
    border: 3px solid transparent;
    border-radius: 50%;
  }

  label:has(:checked) {
    border-color: var(--brass);
  }

  label:has(:focus-visible) {
    outline: 3px solid var(--focus);
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }
</style>

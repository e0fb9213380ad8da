<script lang="ts">
  import Confirm from "../../app/Confirm.svelte";
  import FormDialog from "../../app/FormDialog.svelte";
  import LinkField from "../../app/LinkField.svelte";
  import Problem from "../../app/Problem.svelte";
  import Screen from "../../app/Screen.svelte";
  import { dateText, numberText } from "../../i18n/format";
  import { site } from "../../net/site.svelte";
  import { LONGEST_INVITATION_NOTE, type Invitation, type Invitations, type NewInvitation } from "../../protocol";
  import Choices from "../../ui/Choices.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { identity } from "../players/identity.svelte";
  import { Fetched } from "./fetched.svelte";
  import HoursField from "./HoursField.svelte";
  import { staff as t } from "./text";

  const list = new Fetched<Invitations>(() => "/site/invitations");
  let draft = $state<Required<NewInvitation> | null>(null);
  let revoking = $state.raw<Invitation | null>(null);

  async function create() {
    await identity.request("/site/invitations", { body: { ...draft } });
    await list.refresh();
  }

  async function revoke() {
    await identity.request(`/site/invitations/${revoking?.code}`, { method: "DELETE" });
    await list.refresh();
    revoking = null;
  }
</script>

<Screen title={t("invitations")}>
  <Problem code={list.problem} />
  {#if !site.members_only}<p class="banner">{t("invitations.open")}</p>{/if}
  {#each list.value?.invitations ?? [] as invitation (invitation.code)}
    {const { note, url, used, uses, expires_at } = $derived(invitation)}
    <section class="panel stack">
      {#if note}<h2><bdi>{note}</bdi></h2>{/if}
      <LinkField {url} label={t("invitations.link")} />
      <div class="row">
        <p class="small soft">
          {t("invitations.used", { used: uses ? `${used} / ${uses}` : used })}<br />
          {expires_at ? t("until", { date: dateText(expires_at) }) : t("noEnd")}
        </p>
        <button type="button" class="button" onclick={() => (revoking = invitation)}>{t("invitations.revoke")}</button>
      </div>
    </section>
  {:else}
    {#if list.value}<p class="panel soft">{t("invitations.none")}</p>{/if}
  {/each}
  {#snippet footer()}
    <button type="button" class="button primary" onclick={() => (draft = { uses: 1, hours: 168, note: "" })}>
      <Icon name="plus" />{t("invitations.new")}
    </button>
  {/snippet}
</Screen>

{#if draft}
  <FormDialog
    title={t("invitations.new")}
    action={t("invitations.make")}
    onsubmit={create}
    onclose={() => (draft = null)}
  >
    <Choices
      label={t("invitations.uses")}
      values={[1, 10, 50, 300, null]}
      bind:value={draft.uses}
      name={(uses) => (uses ? numberText(uses) : t("invitations.any"))}
    />
    <HoursField bind:hours={draft.hours} />
    <label class="field">
      <span>{t("invitations.note")}</span>
      <input bind:value={draft.note} maxlength={LONGEST_INVITATION_NOTE} />
    </label>
  </FormDialog>
{/if}
{#if revoking}
  <Confirm
    title={t("invitations.revoke")}
    text={t("invitations.revoke.text")}
    yes={t("invitations.revoke")}
    onconfirm={revoke}
    onclose={() => (revoking = null)}
  />
{/if}

<style>
  .row {
    justify-content: space-between;
  }
</style>
